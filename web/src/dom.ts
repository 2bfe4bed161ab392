// Finding and making elements. Text goes in only as text.

/** The element that the page is known to have. */
export function find<T extends Element>(kind: abstract new () => T, selector: string, root: ParentNode = document): T {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

export const element = (selector: string, root?: ParentNode): HTMLElement => find(HTMLElement, selector, root);
export const input = (selector: string, root?: ParentNode): HTMLInputElement => find(HTMLInputElement, selector, root);
export const button = (selector: string, root?: ParentNode): HTMLButtonElement =>
  find(HTMLButtonElement, selector, root);

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function onClick(selector: string, act: () => void): void {
  element(selector).addEventListener("click", act);
}

export function download(name: string, type: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Unlike `file.text()`, this follows a byte-order mark, as the library does. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(file, "utf-8");
  });
}

/** Its text, or else its picture. */
export async function readClipboard(): Promise<string | File> {
  const [item] = await navigator.clipboard.read();
  const type = item?.types.includes("text/plain") ? "text/plain" : "image/png";
  const data = (await item?.getType(type)) ?? new Blob();
  return data.type === "image/png" ? new File([data], "on the clipboard", { type }) : data.text();
}
