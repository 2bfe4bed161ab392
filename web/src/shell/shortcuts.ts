// The keys that work in every tab.

import { hasCommandKey, letterOf } from "../keys.ts";
import { cancelSlowJobs } from "../state/activity.ts";
import { activeTab } from "./tabs.ts";

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") cancelSlowJobs();
    const letter = hasCommandKey(event) && !event.altKey ? letterOf(event) : undefined;
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    activeTab()?.store[letter === "y" || event.shiftKey ? "redo" : "undo"]();
  });
}
