// Files and texts that are dropped, pasted or picked. Each opens in the tab that can read it.

import { languageOf } from "../code/languages.ts";
import { minesCode, snakesCode } from "../code/model.ts";
import { Fault, editor, refusal } from "../engine/client.ts";
import type { ReplayFile } from "../engine/requests/replay-file.ts";
import { readFile } from "../files.ts";
import * as analyse from "../mines/analyse/model.ts";
import { addOpened } from "../mines/own-games.ts";
import * as review from "../mines/review/model.ts";
import * as snakes from "../snakes/model.ts";
import { track } from "../state/activity.ts";
import { type Input, replacedBy } from "../state/input.ts";
import type { Store } from "../state/store.ts";
import { visit } from "./navigation.ts";
import { complaint, notify } from "./notices.ts";
import { isPicture, readPicture } from "./picture-file.ts";
import { activeView } from "./views.ts";

const LARGEST_FILE = 20 << 20;
/** Most replays are binary, and their names are all that tells them from damaged text. */
const REPLAY = /\.(avf|evfs?|mvf|rmv|rawvf)$/i;
const CODE_WORDS = /\b(def|function|class|import|const|return|print)\b/;

const READERS: Record<"snakes" | "analyse", { store: Store<Input>; moved: string }> = {
  snakes: { store: snakes.store, moved: "That is a Snakes and Ladders board, so it opened here." },
  analyse: { store: analyse.store, moved: "That is a Minesweeper position, so it opened here." },
};

export function listenForFiles(): void {
  const take = (event: Event, input: string | File | undefined, all?: FileList): void => {
    if (!input) return;
    event.preventDefault();
    const [first, ...others] = [...(all ?? [])].filter(({ name }) => REPLAY.test(name) || name.endsWith(".json"));
    if (first && others.length > 0) giveReplay(first, ...others);
    else give(input);
  };
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0], event.dataTransfer?.files));
  addEventListener("paste", (event) => {
    const { clipboardData, target } = event;
    const isForField = target instanceof Element && target.matches("textarea, input:not([type])");
    const text = clipboardData?.getData("text");
    const file = clipboardData?.files[0];
    // A spreadsheet puts a picture of its cells beside their text, and a file manager a name beside its file.
    if (!text || (file && text.trim().endsWith(file.name))) take(event, file, clipboardData?.files);
    else if (!isForField) take(event, text);
  });
}

/** Opens a text or a file in the tab that can read it, by preference the one on show. */
export function give(input: string | File): void {
  const isFile = input instanceof File;
  if (isFile && isPicture(input)) complainOf(input, openPicture(input));
  else if (isFile && REPLAY.test(input.name)) giveReplay(input);
  else if (activeView.value in READERS && !(isFile && languageOf(input.name))) complainOf(input, openText(input));
  else
    complainOf(
      input,
      track(() => openCodeOrText(input)),
    );
}

/** One replay opens at once. Several open as the advice on them. */
export function giveReplay(file: File, ...others: File[]): void {
  if (others.length > 0) {
    giveReplays([file, ...others]);
    return;
  }
  const opened = review.store.update(async () => {
    const kept = await replayFileOf(file);
    const start = await editor.ask("openReplay", { file: kept, chosen: 0 });
    addOpened([kept]);
    visit("review");
    return start;
  });
  complainOf(file, opened);
}

function giveReplays(files: File[]): void {
  void review.store.update(async () => {
    visit("review");
    const reading = files.map((file) => {
      const read = replayFileOf(file);
      complainOf(file, read);
      return read;
    });
    const outcomes = await Promise.allSettled(reading);
    addOpened(outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : [])));
    return { file: null, moment: null };
  });
}

async function replayFileOf(file: File): Promise<ReplayFile> {
  return { name: file.name, base64: (await contentOf(file, "readAsDataURL")).split(";base64,")[1] ?? "" };
}

/** Turns to a tab, with a new input for it. */
export function openIn(name: keyof typeof READERS, text: string): void {
  READERS[name].store.set(replacedBy(text));
  visit(name);
}

function openText(input: string | File): Promise<void> {
  const from = activeView.value;
  const preferred = from === "snakes" ? from : "analyse";
  const read = async (): Promise<Partial<Input>> => {
    const text = await textOf(input);
    const home = await editor.ask("tabFor", { text, preferred });
    if (home === from) return replacedBy(text);
    if (home === "review") {
      giveReplay(input instanceof File ? input : new File([text], "Pasted replay"));
    } else {
      openIn(home, text);
      notify(READERS[home].moved);
    }
    return {};
  };
  const typed = typeof input === "string" && from === preferred ? { text: input } : {};
  return READERS[preferred].store.update(read, { typed });
}

function openPicture(file: File): Promise<void> {
  return analyse.store.update(async () => {
    const { text, picture } = await readPicture(file);
    if (activeView.value !== "analyse") notify(READERS.analyse.moved);
    visit("analyse");
    return { ...replacedBy(text, picture), shows: "picture" };
  });
}

async function openCodeOrText(input: string | File): Promise<void> {
  const view = activeView.value;
  const text = await textOf(input);
  const name = input instanceof File ? input.name : "";
  const mayBeCode = view.endsWith("-code") || CODE_WORDS.test(text);
  if (!languageOf(name) && (!mayBeCode || (await editor.ask("isReadable", text)))) return openText(input);
  if ((!name && !view.endsWith("-code")) || view === "home")
    throw refusal("it looks like code; choose “Test code” under its game, and give it there");
  const model = view.startsWith("snakes") ? snakesCode : minesCode;
  model.open(text, name);
  visit(model.name);
}

function complainOf(input: string | File, opening: Promise<unknown>): void {
  complaint.value = "";
  opening.catch((error: unknown) => {
    if (!(error instanceof Fault)) throw error;
    const subject = input instanceof File ? `\`${input.name}\`` : "the text";
    complaint.value = `${subject} did not open${error.data.line ? `, at line ${error.data.line}` : ""}: ${error.message}`;
  });
}

async function textOf(input: string | File): Promise<string> {
  return typeof input === "string" ? input.toWellFormed() : contentOf(input, "readAsText");
}

async function contentOf(file: File, method: Parameters<typeof readFile>[1]): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw refusal("the page takes files of up to 20 MiB; the boardmath command takes larger ones");
  return readFile(file, method).catch(() => Promise.reject(refusal("it could not be read")));
}
