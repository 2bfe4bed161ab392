// A tab that tests a solution.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { hasCommandKey } from "../keys.ts";
import { Button, FileButton } from "../parts/button.tsx";
import { reveal } from "../parts/dock.tsx";
import { Select, bound } from "../parts/fields.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { give } from "../shell/inbox.ts";
import { LANGUAGES, runsOnPage } from "./languages.ts";
import type { CodeModel } from "./model.ts";
import { PROBLEMS } from "./problems.ts";
import { Report } from "./report.tsx";

export function CodeView({ model }: { model: CodeModel }): VNode {
  const { store, game } = model;
  const { title, shape, example } = PROBLEMS[game];
  const { text, language } = store.typed;
  const isRunnable = runsOnPage(language);
  const report = useRef<HTMLDivElement>(null);
  const result = model.result.value;
  useLayoutEffect(() => {
    if (result) reveal(() => [report.current]);
  }, [result]);
  return (
    <section id="code-view" class="view" aria-label="Test your code">
      <div class="card">
        <h2>{title}</h2>
        <div class="row spaced">
          <Select id="language" to={bound(store, "language")} choices={LANGUAGES}>
            <span class="unseen">Language</span>
          </Select>
          <div class="row">
            <FileButton onFile={give}>Open</FileButton>
            <Button
              id="code-example"
              title="A solution with a bug to find"
              onClick={() => store.set({ text: example, language: "py" })}
            >
              Example
            </Button>
          </div>
        </div>
        <TextBox
          id="code"
          aria-label="Your solution"
          wrap="off"
          autocorrect="off"
          placeholder={shape}
          text={text}
          onTyped={(text, group) => store.set({ text }, group)}
          onReplaced={(text) => store.set({ text })}
          onKeyDown={(event) => event.key === "Enter" && hasCommandKey(event) && void model.run()}
        />
        {isRunnable && (
          <div class="row spaced">
            <p class="quiet">It runs in your browser, apart from this page and the network.</p>
            <Button
              id="run"
              class="primary"
              title="Ctrl+Enter"
              isOff={model.isRunning.value || !text.trim()}
              onAnyClick={() => void model.run()}
            >
              Run the tests
            </Button>
          </div>
        )}
      </div>
      <div ref={report} id="report" class="card">
        {isRunnable ? <Report model={model} /> : <Command game={game} language={language} />}
      </div>
    </section>
  );
}

function Command({ game, language }: { game: string; language: string }): VNode {
  return (
    <>
      <h2>This language needs the command</h2>
      <p>
        The page runs Python, JavaScript and TypeScript. For this one, save your solution just as it is, and run the
        boardmath command, which uses your own compiler:
      </p>
      <pre id="command" tabindex={0}>{`boardmath ${game} judge solution.${language}`}</pre>
      <p class="quiet">The project's README tells how to install it.</p>
    </>
  );
}
