// Starts the page.
//
// Each tab has a model: a `Store` of what was typed or chosen, and `Task`s that work out results from it in a worker.
// Its view is a function of those, in Preact with signals. `shell/` keeps the address and the storage in step.

import { options, render } from "preact";

import { App } from "./app.tsx";
import { keepFocusOnPage } from "./shell/focus.ts";
import { listenForFiles } from "./shell/inbox.ts";
import { followHistory } from "./shell/navigation.ts";
import { restateOlderPicture, resumeOlderVersion } from "./shell/older-versions.ts";
import { released } from "./shell/press.ts";
import { listenForShortcuts } from "./shell/shortcuts.ts";

options.debounceRendering = (redraw) => void released().then(redraw);

resumeOlderVersion();
followHistory();
restateOlderPicture();
listenForFiles();
listenForShortcuts();
keepFocusOnPage();
render(<App />, document.getElementById("page") as HTMLElement);
