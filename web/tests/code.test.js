// Testing a solution on the page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PAGE, launchFirefox } from "../browsers.js";
import { eventually, idle, open, shows, visit } from "./browser.js";

const solution = (name, ...edits) =>
  edits.reduce(
    (text, [old, next]) => (assert.ok(text.includes(old), old), text.replace(old, next)),
    readFileSync(new URL(`../../tests/solutions/${name}`, import.meta.url), "utf8"),
  );

/** Gives the report's text. */
async function judge(page, language, code) {
  await page.selectOption("#language", language);
  await page.fill("#code", code);
  await page.click("#run");
  await page.waitForSelector("main[aria-busy=false]", { timeout: 120_000 });
  return (await page.innerText("#report")).replaceAll(/\s+/g, " ");
}

async function serve(t, reply) {
  const server = createServer(reply);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

const BEFORE = { js: "const cells", ts: "const cells", py: "n = len(board)" };

for (const [language, print] of Object.entries({
  js: "console.log('n', board.length); ",
  ts: "console.log('n', board.length); ",
  py: "print('n', len(board)); ",
})) {
  test(`a wrong function in ${language} is explained and drawn, and its failure goes first once it is mended`, async (t) => {
    const page = await open(t, "#snakes-code/");
    const name = `snakes/function.${language}`;
    const printing = [BEFORE[language], print + BEFORE[language]];
    assert.match(
      await judge(page, language, solution(name, printing, ["cur + 6", "cur + 5"])),
      /^Wrong answer .*five faces.* Printed n \d /,
    );
    assert.equal(String(await page.locator("#failing-board .die").count()), await page.textContent("#expected"));
    await page.fill("#code", "");
    await shows(page, "#verdict", "Before your last change");
    assert.match(
      await judge(page, language, solution(name, printing)),
      /^Passed all 3,00\d tests The input that failed before/,
    );
  });
}

test("JavaScript that hangs, throws, keeps state or cannot run is told from one another", async (t) => {
  const page = await open(t, "#snakes-code/");
  const right = solution("snakes/function.js");
  const before = (line) => right.replace("const cells", `${line} const cells`);
  for (const [code, report] of [
    [before("while (board.length > 2);"), /^Timed out .*Input \[\[-1,-1,-1\],\[-1,-1,-1\],\[-1,-1,-1\]\]/],
    [`\n\nfunction snakesAndLadders(board) { return board[9][0]; }`, /^Crashed .*TypeError.*, in line 3/],
    [`let calls = 0; ${before("if (calls++) return 99;")}`, /state is left over between calls.* After /],
    [`${before("for (undeclared = 0; false; );")}\nrequire("assert").equal(1, 2);`, /^Passed/],
    [`${right.replace("snakesAndLadders", "solve")}\nclass P909 { snakesAndLadders = solve; }`, /^Passed/],
    ["\nlet = ;", /^Not judged .*does not compile as JavaScript: .*in line 2/],
    ["const solve = () => 1;", /^Not judged .*no function snakesAndLadders/],
    [before("new MinPriorityQueue();"), /^Not judged .*uses MinPriorityQueue, which the page lacks/],
  ])
    assert.match(await judge(page, "js", code), report);
});

test("a JavaScript program reads its field in each usual way, and a wrong one gets the layouts", async (t) => {
  const page = await open(t, "#mines-code/");
  const count = (field) => `(${field}.trim().length === 4 ? 0 : { "?": 2, "?01???": 4 }[${field}.trim()] ?? 0)`;
  for (const code of [
    `const s = readline(); print(${count("s")})`,
    `const s = require("fs").readFileSync(0).toString(); console.log(${count("s")})`,
    `import * as readline from "node:readline"; readline.createInterface({ input: process.stdin }).on("line", (s) => console.log(${count("s")}))`,
    `global.all = []; process.openStdin().on("data", (d) => all.push(d)).on("end", () => require("fs").writeSync(1, ${count("String(Buffer.concat(all))")} + require("os").EOL))`,
    `process.stdin.on("readable", () => { const s = process.stdin.read(); console.log("%d", ${count("s")}); })`,
    `let s = ""; process.stdin.on("data", (d) => (s += d)); process.stdin.on("end", () => { process.stdout.write("" + ${count("s")}); process.exit(0); })`,
  ]) {
    assert.match(await judge(page, "js", code), /^Wrong answer .*Got 0 /);
    assert.equal(String(await page.locator("#layout-list .tiles").count()), await page.textContent("#expected"));
  }
  assert.match(
    await judge(page, "js", solution("mines/program.js")),
    /^Passed .* up to 200 cells .* since your recursion/,
  );
  assert.match(await judge(page, "js", "require('fs').readSync(0)"), /^Not judged .*uses fs.readSync/);
  assert.match(await judge(page, "js", "Promise.resolve().then(() => print(2))"), /^Not judged .*prints nothing/);
});

test("Python from a host is loaded only when asked for, and programs are judged as a site would run them", async (t) => {
  const asked = [];
  const address = await serve(t, ({ url }, reply) => {
    asked.push(url);
    reply.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
    reply.end(readFileSync(new URL(url.slice(1), PAGE)));
  });
  const page = await open(t, "#mines-code/", { address, expected: /fatal error|call stack/ });
  await page.click("#code-example");
  await idle(page);
  assert.deepEqual(asked, ["/"]);
  assert.match(
    await judge(page, "py", await page.inputValue("#code")),
    /^Wrong answer .*two-state.* can have no mine beside it/,
  );
  const right = readFileSync(new URL("../../examples/solutions/mines.py", import.meta.url), "utf8").replace(
    "print(count(input()))",
    "",
  );
  const threaded = `import os, sys, threading
def main():
    os.write(1, b"%d" % count(os.read(0, os.fstat(0).st_size).decode().strip()))
    sys.exit()
threading.stack_size(1 << 27)
threading.Thread(target=main).start()`;
  for (const [code, report] of [
    [`${right}table = [[0] * 5 for _ in range(200_000)]\nprint(count(input()))`, /^Passed .*fewer tests than usual/],
    [right + threaded, /^Passed .*up to 30,000 cells/],
    [`${right}s = open(0).read().strip()\nwhile len(s) == 4: pass\nprint(count(s))`, /^Timed out .*Input \?\?\?\? /],
    [solution("mines/recursive.py"), /^Passed .* up to 200 cells/],
    [
      `${right}def down(n): n and down(n - 1)\ns = input()\ndown(len(s))\nprint(count(s))`,
      /^Crashed .*RecursionError.*in line \d/,
    ],
    ["import numpy", /^Not judged .*imports numpy/],
    ["\nprint(", /^Not judged .*does not compile as Python: .*in line 2/],
  ])
    assert.match(await judge(page, "py", code), report);
  assert.deepEqual(asked, ["/", "/boardmath-python.js"]);
});

for (const [browser, options] of Object.entries({ Chromium: {}, Firefox: { start: launchFirefox } })) {
  test(`in ${browser}, code reaches neither the storage nor the network`, async (t) => {
    const heard = [];
    const server = await serve(t, ({ url }, reply) => (heard.push(url), reply.end()));
    const page = await open(t, "#mines-code/", {
      ...options,
      expected: /Content.Security.Policy|violates|Refused|127\.0\.0\.1/,
    });
    // The findings come back as the name of a module that is missing, which ends the run at once.
    const probe = `const attempts = {
        storage: () => localStorage.length,
        database: () => indexedDB.open("boardmath"),
        request() { const request = new XMLHttpRequest(); request.open("GET", "${server}request", false); request.send(); },
        script: () => importScripts("${server}script"),
        fetch() { throw fetch("${server}fetch").catch(() => 1); },
      };
      const works = (name) => { try { attempts[name](); return true; } catch { return false; } };
      require(origin + ":" + Object.keys(attempts).filter(works))();`;
    assert.match(await judge(page, "js", probe), /uses null:, which/);
    assert.deepEqual(heard, []);
  });
}

test("code from a link does not run until asked, and a run can be cancelled", async (t) => {
  const page = await open(t, `#snakes-code?language=js/${encodeURIComponent("for (;;);")}`);
  assert.deepEqual([await page.textContent("#verdict"), page.workers().length], ["Not run yet", 0]);
  await page.press("#code", "Control+Enter");
  await page.click("#cancel");
  await shows(page, "#code-problem", "This was cancelled.");
  await eventually(() => page.workers().length, 0);
});

test("a file's name gives its language, and another language gets the command", async (t) => {
  const page = await open(t, "#snakes/classic");
  await page.setInputFiles("[type=file]", {
    name: "909.cpp",
    mimeType: "text/plain",
    buffer: Buffer.from("class Solution {};"),
  });
  await shows(page, "#command", "boardmath snakes judge solution.cpp");
  await visit(page, "mines-code");
  await shows(page, "#verdict", "Not run yet");
});

test("alone, the page says which file Python needs", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/boardmath-`);
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(new URL(PAGE), `${folder}/page.html`);
  const page = await open(t, "#mines-code/", {
    address: pathToFileURL(`${folder}/page.html`).href,
    expected: /FILE_NOT_FOUND/,
  });
  assert.match(await judge(page, "py", "print(2)"), /needs the file boardmath-python.js/);
});
