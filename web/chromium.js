// The browser that the tests and the benchmark drive, kept off the network.

import { chromium } from "playwright-core";

export const PAGE = new URL("dist/index.html", import.meta.url).href;

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--no-first-run"],
  });
