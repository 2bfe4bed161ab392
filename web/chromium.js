// The browser that the tests and the benchmark drive, kept off the network.

import { execSync } from "node:child_process";

import { chromium } from "playwright-core";

export const PAGE = new URL("dist/index.html", import.meta.url).href;

function onPath() {
  const found = execSync("command -v chromium || command -v chromium-browser || true", { encoding: "utf8" }).trim();
  if (!found) throw new Error("install Chromium (Debian's chromium), or set CHROMIUM to its path");
  return found;
}

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--no-first-run"],
  });
