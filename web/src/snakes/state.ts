// Everything that is typed or chosen in the tab for Snakes and Ladders. A setting's key is its name in a link.

import type { snakes } from "boardmath/slim";

import type { Designed, PlayerSettings } from "../engine/requests/lengths.ts";
import type { Source } from "../engine/requests/source.ts";
import type { Values } from "../state/fields.ts";
import type { Input } from "../state/input.ts";
import { Store } from "../state/store.ts";

export interface State extends Input {
  players: string;
  secondsPerTurn: string;
  route: boolean;
  visits: boolean;
  paper: string;
  printRoute: boolean;
  printVisits: boolean;
  length: string;
  unit: string;
  ladders: string;
  snakes: string;
  seed: string;
  /** What came of the last design, which is on show as long as its board is. */
  designed: Designed | null;
}

export function newStore(): Store<State> {
  const players = { players: "1", secondsPerTurn: "10" };
  const pictures = { route: true, visits: true, paper: "a4", printRoute: false, printVisits: false };
  const design = { length: "10", unit: "minutes", ladders: "", snakes: "", seed: "", designed: null };
  const input = { meaning: "matrix", picture: null, index: 0, draft: null, text: "classic" };
  return new Store<State>({ ...players, ...pictures, ...design, ...input }, ["meaning"]);
}

export function playerSettingsOf({ players, secondsPerTurn }: State, source: Source): PlayerSettings {
  return { source, players, secondsPerTurn };
}

/** A stored draft may have weights such as `1,2,3` in force, which are refused when typed. As a ratio they stay. */
export function withDieInForce({ draft }: State, typed: Values): Values {
  const { die } = typed;
  const isInForce = draft?.problem === null && draft.typed.die === die;
  return isInForce && typeof die === "string" ? { ...typed, die: die.replaceAll(",", ":") } : typed;
}

export function onScreen({ route, visits }: State): snakes.PictureOptions {
  return { route, heat: visits, paper: null };
}

export function onPaper({ printRoute, printVisits, paper }: State): snakes.PictureOptions {
  return { route: printRoute, heat: printVisits, paper: paper as snakes.PictureOptions["paper"] };
}
