// Everything that is typed, chosen or played in the tab that plays a game. A setting's key is its name in a link.

import type { Choice, Played } from "../engine/requests/games.ts";
import { Store } from "../state/store.ts";

export interface Game extends Played {
  noGuess: boolean;
  seed: string;
}

export interface State {
  /** What a tap on a cell does: `open`, `flag` or `why`. */
  tap: string;
  zoom: number;
  odds: boolean;
  // The form is for the next game, so changing it never ends this one.
  size: string;
  width: string;
  height: string;
  mines: string;
  noGuess: boolean;
  seed: string;
  /** Null until the first click. */
  game: Game | null;
}

export function newStore(): Store<State> {
  const tools = { tap: "open", zoom: 0 };
  const form = { size: "beginner", width: "12", height: "12", mines: "30", noGuess: true, seed: "" };
  return new Store<State>({ ...tools, odds: false, ...form, game: null }, Object.keys(tools));
}

export function choiceOf({ size, width, height, mines, noGuess, seed }: State): Choice {
  return { size: size === "custom" ? { width, height, mines } : size, noGuess, seed };
}
