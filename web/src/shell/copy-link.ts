// Copying a link to the tab on show.

import { hashOf } from "./address.ts";
import { notify } from "./notices.ts";
import { type Tab, linkTo } from "./tab.ts";

export async function copyLink(tab: Tab): Promise<void> {
  const address = tab.store.settled().then(() => {
    const { hash, isWhole } = hashOf(linkTo(tab));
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
  return [
    tab.position?.() ? " It opens this position for analysis, and gives no mine away." : "",
    location.protocol === "file:" ? " It points to a file on this computer, so it works only here." : "",
  ].join("");
}
