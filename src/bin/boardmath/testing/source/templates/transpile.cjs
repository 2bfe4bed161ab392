// Turns the TypeScript file that is named into JavaScript, with no check of its types, and prints the new
// file's name. It uses what the user has: esbuild (which tsx brings), TypeScript, or Node.js 22.13 or later.

const { readFileSync, realpathSync, writeFileSync } = require("node:fs");
const { createRequire, stripTypeScriptTypes } = require("node:module");
const { delimiter, join } = require("node:path");

const [path, home] = process.argv.slice(2);
const source = readFileSync(path, "utf8");

/** A package of the user's project, or one that a command on PATH comes with. */
function installed(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const commands = folders.flatMap((folder) => ["tsx", "esbuild", "tsc", "ts-node"].map((it) => join(folder, it)));
  for (const beside of [home, ...commands]) {
    try {
      return createRequire(join(realpathSync(beside), path))(name);
    } catch {
      continue;
    }
  }
}

function withEsbuild(esbuild) {
  const options = { loader: "ts", format: "cjs", sourcefile: path, sourcemap: "inline" };
  return esbuild.transformSync(source, options).code;
}

function withTypeScript(typescript) {
  const compilerOptions = { module: "commonjs", target: "es2022", inlineSourceMap: true, esModuleInterop: true };
  const result = typescript.transpileModule(source, { fileName: path, compilerOptions, reportDiagnostics: true });
  const host = { getCanonicalFileName: (name) => name, getCurrentDirectory: () => "", getNewLine: () => "\n" };
  if (result.diagnostics.length > 0) throw new Error(typescript.formatDiagnostics(result.diagnostics, host));
  return result.outputText;
}

function transpiled() {
  const esbuild = installed("esbuild");
  if (esbuild) return withEsbuild(esbuild);
  const typescript = installed("typescript");
  if (typescript?.transpileModule) return withTypeScript(typescript);
  if (stripTypeScriptTypes) return stripTypeScriptTypes(source);
  throw new Error("nothing here reads TypeScript; run `npm install --global tsx`, or use Node.js 22.13 or later");
}

try {
  process.removeAllListeners("warning");
  const code = transpiled();
  const name = /(^|; )\s*(import|export)\b/m.test(code) ? "transpiled.mjs" : "transpiled.cjs";
  writeFileSync(name, code);
  console.log(name);
} catch (error) {
  console.error(error.code ? error.stack.split("\n    at ")[0].replace(/^:/, `${path}:`) : error.message);
  process.exitCode = 1;
}
