// The browsers that the tests and the benchmark drive.

import { execSync } from "node:child_process";

import { chromium, firefox } from "playwright-core";

export const PAGE = new URL("dist/index.html", import.meta.url).href;

/** `variable` overrides the search. The first of `names` is also Debian's package. */
function pathOf(variable, names) {
  const search = [...names.map((name) => `command -v ${name}`), "true"].join(" || ");
  const found = process.env[variable] ?? execSync(search, { encoding: "utf8" }).trim();
  if (!found) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return found;
}

// Playwright is held at 1.64, since later ones send a command that Firefox ESR 153 does not know.
export const launchFirefox = () =>
  firefox.launch({ channel: "moz-firefox", executablePath: pathOf("FIREFOX", ["firefox-esr", "firefox"]) });

export const launch = () =>
  chromium.launch({
    // The shell has no window of its own to draw, which saves a third of the time.
    executablePath: pathOf("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser"]),
    // Imitating a GPU costs more than drawing without one.
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      "--no-first-run",
      "--disable-gpu",
      "--disable-software-rasterizer",
    ],
  });
