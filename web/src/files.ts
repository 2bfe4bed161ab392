// Files and the clipboard, as the browser gives and takes them.

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Unlike `file.text()`, `readAsText` follows a byte-order mark, as the library does. */
export function readFile(file: File, method: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader[method](file);
  });
}

/** Its text, or else its picture. */
export async function readClipboard(): Promise<string | File> {
  const [item] = await navigator.clipboard.read();
  const type = item?.types.includes("text/plain") ? "text/plain" : "image/png";
  const data = (await item?.getType(type)) ?? new Blob();
  return data.type === "image/png" ? new File([data], "The pasted picture", { type }) : data.text();
}
