// The button that copies a link to the tab on show.

import { hashOf } from "./address.ts";
import { notify } from "./notice.ts";
import type { Tab } from "./tab.ts";

export async function copyLink(tab: Tab): Promise<void> {
  const made = tab.store.settled().then(() => hashOf(tab.link()));
  const address = made.then(({ hash, isWhole }) => {
    if (!isWhole) throw new RangeError("too long for a link");
    return new Blob([new URL(hash, location.href).href], { type: "text/plain" });
  });
  try {
    // Safari allows the write only during the click, so it is given the link as a promise.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": address })]);
    notify(`Link copied.${caveats(tab)}`);
  } catch {
    await address.then(
      () => notify(`Copy the link from the address bar.${caveats(tab)}`),
      () => notify("This input is too long for a link."),
    );
  }
}

function caveats(tab: Tab): string {
  const isGame = tab.name !== "analyse" && tab.link().place === "mines";
  return [
    isGame ? " It opens this position for analysis, and gives no mine away." : "",
    location.protocol === "file:" ? " It points to a file on this computer, so it works only here." : "",
  ].join("");
}
