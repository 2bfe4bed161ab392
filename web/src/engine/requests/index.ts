// What the page can ask its worker. Each request converts between the page's shapes and the package's.
// Nothing is kept between them, so the page can cancel one by ending the worker.

import * as boards from "./boards.ts";
import * as coaching from "./coaching.ts";
import * as failures from "./failures.ts";
import * as games from "./games.ts";
import * as tabs from "./tabs.ts";
import * as lengths from "./lengths.ts";
import * as positions from "./positions.ts";
import * as replays from "./replays.ts";
import * as screenshots from "./screenshots.ts";

export const requests = {
  ...boards,
  ...coaching,
  ...failures,
  ...games,
  ...tabs,
  ...lengths,
  ...positions,
  ...replays,
  ...screenshots,
};

export type Name = keyof typeof requests;
export type About<N extends Name> = Parameters<(typeof requests)[N]>[0];
export type Answer<N extends Name> = ReturnType<(typeof requests)[N]>;
