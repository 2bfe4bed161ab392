// Every tab, by its name.

import { minesCode, snakesCode } from "../code/model.ts";
import * as analyse from "../mines/analyse/model.ts";
import * as play from "../mines/play/model.ts";
import * as practice from "../mines/practice/model.ts";
import * as review from "../mines/review/model.ts";
import * as snakes from "../snakes/model.ts";
import type { Tab } from "./tab.ts";
import { type TabName, activeView } from "./views.ts";

export const TABS: Record<TabName, Tab> = {
  snakes: snakes.tab,
  "snakes-code": snakesCode.tab,
  analyse: analyse.tab,
  play: play.tab,
  review: review.tab,
  practice: practice.tab,
  "mines-code": minesCode.tab,
};

export const TAB_NAMES = Object.keys(TABS) as TabName[];

export const activeTab = (): Tab | undefined => (activeView.value === "home" ? undefined : TABS[activeView.value]);
