// The languages of solutions. The page runs the first three, and shows the command for the others.

export const LANGUAGES = {
  py: "Python",
  js: "JavaScript",
  ts: "TypeScript",
  cpp: "C++",
  c: "C",
  java: "Java",
  rs: "Rust",
  go: "Go",
};

const OTHER_EXTENSIONS: Record<string, string | undefined> = { mjs: "js", cjs: "js", cc: "cpp", cxx: "cpp" };

export type PageLanguage = "py" | "js" | "ts";

export const runsOnPage = (language: string): language is PageLanguage => ["py", "js", "ts"].includes(language);

export function languageOf(fileName: string): string | undefined {
  const extension = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? "";
  return Object.keys(LANGUAGES).find((language) => language === extension || language === OTHER_EXTENSIONS[extension]);
}
