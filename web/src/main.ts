// The page around the views: tabs, undo, the address and dropped files.

import { type Link, readAddress, writeAddress } from "./address.ts";
import { button, element, onClick } from "./dom.ts";
import { Analyse } from "./mines/analyse.ts";
import { Play } from "./mines/play.ts";
import { type FirstSitting, type Sitting, upgraded } from "./mines/sitting.ts";
import { Snakes } from "./snakes/view.ts";
import type { Shell, View } from "./view.ts";

const NOTICE_MS = 3000;
const LONGEST_KEPT = 200_000;
let linkFits = true;
let noticeTimer: number | undefined;

const shell: Shell = {
  publish(link) {
    linkFits = writeAddress(link, keep());
    button("#undo").disabled = !active.timeline.canUndo;
    button("#redo").disabled = !active.timeline.canRedo;
  },
  follow(link) {
    const view = viewOf(link);
    turnTo(view);
    if (link.text) view.timeline.set(link.text);
    view.refresh();
  },
};
const snakes = new Snakes(shell);
const analyse = new Analyse(shell);
const play = new Play(shell);
const views: View[] = [snakes, analyse, play];
let active: View = snakes;

/** What survives a reload: every tab's state, where a link has only one's. */
interface Kept {
  view: string;
  snakes: string;
  analyse: string;
  game: Sitting | FirstSitting;
}

function keep(): Kept {
  const brief = ({ timeline: { value } }: Snakes | Analyse): string => (value.length > LONGEST_KEPT ? "" : value);
  return { view: active.name, snakes: brief(snakes), analyse: brief(analyse), game: play.timeline.value };
}

function viewOf(link: Link): Snakes | Analyse {
  return link.game === "snakes" ? snakes : analyse;
}

function turnTo(view: View): void {
  active = view;
  document.body.dataset.view = view.name;
  for (const { name } of views) {
    element(`#${name}-view`).hidden = name !== view.name;
    element(`#${name}-tab`).ariaCurrent = name === view.name ? "page" : null;
  }
}

function notify(text: string): void {
  element("#notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => element("#notice").replaceChildren(), NOTICE_MS);
}

async function copyLink(): Promise<void> {
  if (!linkFits) {
    notify("This input is too long for a link.");
    return;
  }
  try {
    await navigator.clipboard.writeText(location.href);
    notify("Link copied.");
  } catch {
    notify("Copy the link from the address bar.");
  }
}

for (const view of views) {
  onClick(`#${view.name}-tab`, () => {
    turnTo(view);
    view.refresh();
  });
}
onClick("#undo", () => active.timeline.undo());
onClick("#redo", () => active.timeline.redo());
onClick("#copy-link", () => void copyLink());

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTypingInField = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (!(event.ctrlKey || event.metaKey) || isTypingInField || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) active.timeline.redo();
  else active.timeline.undo();
});

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (!active.load) {
    turnTo(analyse);
    analyse.refresh();
  }
  active.load?.(file);
});

addEventListener("hashchange", () => {
  const link = readAddress();
  if (link) shell.follow(link);
});

const opening = readAddress();
const kept = history.state as Partial<Kept> | null;
if (kept?.snakes) snakes.timeline.reset(kept.snakes);
if (kept?.analyse) analyse.timeline.reset(kept.analyse);
if (kept?.game) play.resume(upgraded(kept.game));
if (opening?.text && kept?.view !== play.name) viewOf(opening).timeline.reset(opening.text);
turnTo(kept?.view === play.name ? play : opening ? viewOf(opening) : snakes);
active.refresh();
