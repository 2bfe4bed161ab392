// Puts the page together, and listens to the buttons and keys that every tab shares.

import { onClick } from "./dom.ts";
import { Analyse } from "./mines/analyse.ts";
import { Play } from "./mines/play.ts";
import { Review } from "./mines/review.ts";
import { copyLink } from "./shell/copy-link.ts";
import { Inbox } from "./shell/inbox.ts";
import { restateOlderPicture, resumeOlderVersion } from "./shell/older-versions.ts";
import type { Shell } from "./shell/tab.ts";
import { Tabs } from "./shell/tabs.ts";
import { Snakes } from "./snakes/view.ts";

const shell: Shell = {
  give: (input, tab) => inbox.give(input, tab),
  open: (tab, text) => inbox.open(tab, text),
  review: (file) => inbox.review(file),
};
const snakes = new Snakes(shell);
const analyse = new Analyse(shell);
const play = new Play(shell);
const review = new Review(shell);
const tabs = new Tabs({ snakes, analyse, play, review });
const inbox = new Inbox(tabs, { snakes, analyse }, review.store);

onClick("#undo", () => tabs.active.store.undo());
onClick("#redo", () => tabs.active.store.redo());
onClick("#copy-link", () => void copyLink(tabs.active));

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) tabs.active.store.redo();
  else tabs.active.store.undo();
});
// Every field is in force as it is typed, so no form is ever sent.
addEventListener("submit", (event) => event.preventDefault());

resumeOlderVersion(snakes, analyse, play);
tabs.start();
restateOlderPicture(analyse);
