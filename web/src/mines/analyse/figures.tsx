// A position's answers: the number of layouts, what its odds settle, and what stands in their way.

import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

import { download } from "../../files.ts";
import { Button } from "../../parts/button.tsx";
import { Dock } from "../../parts/dock.tsx";
import { Check, bound } from "../../parts/fields.tsx";
import { Figure, Problem, Refusal, Scientific } from "../../parts/message.tsx";
import { counted, grouped, named } from "../../words.ts";
import { AdvicePanel } from "../advice.tsx";
import { askAbout } from "./chooser.tsx";
import { advisor, analysis, ask, editing, shownPicture, store } from "./model.ts";

/** A count of more digits than this is rounded in the headline, and given in full below it. */
const HEADLINE_DIGITS = 9;
const MOST_SHOWN_DIGITS = 20_000;

/** How often the user has asked to see the clues in conflict. The page does not scroll by itself while they type. */
export const conflictShown = signal(0);

export function Answers(): VNode {
  const { reading, odds, count, fault } = analysis.outcome;
  const { draft } = store.state;
  const unsure = reading?.field.unsure ?? [];
  const isUncountable = analysis.last.count === null || shownPicture() !== undefined;
  return (
    <Dock name="Answers">
      <div class="actions">
        <dl class="headlines" aria-live="polite">
          {isUncountable && !count ? (
            <Figure id="safe-headline" name="Safe cells">
              {odds ? grouped(odds.safe) : "–"}
            </Figure>
          ) : (
            <Figure id="layouts" name="Ways to place the mines">
              {layouts()}
            </Figure>
          )}
        </dl>
        <Check
          id="position-why"
          class="toggle"
          to={bound(store, "why")}
          title="A tap on a cell tells why it is safe or a mine"
        >
          Why?
        </Check>
        <Button id="hint" class="primary" onClick={() => void ask("hint")}>
          Hint
        </Button>
      </div>
      <div class="answers">
        {fault && !reading && <p class="problem">There are no figures until the text is mended.</p>}
        <Problem id="paint-problem" message={editing.problem} />
        <Problem id="size-problem" message={draft?.problem} />
        <p id="hidden-cells" class="warning" role="status">
          {draft?.leftOut}
        </p>
        {unsure.length > 0 && (
          <p id="unsure-warning" class="warning">
            {counted(unsure.length, "unsure cell")}, taken as covered.{" "}
            <Button id="check-unsure" onClick={() => askAbout(...unsure)}>
              {unsure.length === 1 ? "Check it" : "Check them"}
            </Button>
          </p>
        )}
        <Refusal id="position-refusal" fault={reading && fault} retry={() => analysis.retry()} />
        {reading?.field.tiles && Boolean(fault?.data.cells?.length) && (
          <Button id="show-conflict" onClick={() => conflictShown.value++}>
            Show the clues in conflict
          </Button>
        )}
        <AdvicePanel id="hint-text" advisor={advisor} field={analysis.outcome.reading?.field} />
      </div>
    </Dock>
  );
}

function layouts(): ComponentChildren {
  const { count, fault, isDone } = analysis.outcome;
  if (!count) return fault?.data.kind === "impossible" ? "0" : isDone ? "–" : "…";
  const { exact } = count;
  if (exact.length <= HEADLINE_DIGITS) return grouped(BigInt(exact));
  return <Scientific log10={Math.log10(Number(`${exact.charAt(0)}.${exact.slice(1, 8)}`)) + exact.length - 1} />;
}

export function FiguresCard(): VNode {
  const { odds, count } = analysis.outcome;
  const exact = count?.exact ?? "";
  return (
    <div class="card">
      <h2 class="unseen">Figures</h2>
      <dl class="facts">
        <Figure id="safe-cells" name="Safe cells">
          {odds ? grouped(odds.safe) : "–"}
        </Figure>
        <Figure id="mined-cells" name="Certain mines">
          {odds ? grouped(odds.mined) : "–"}
        </Figure>
        <Figure id="wrong-flags" name="Wrong flags">
          {odds ? grouped(odds.wrongFlags) : "–"}
        </Figure>
        <Figure id="lowest-odds" name="Lowest odds">
          {odds?.safest ? `${odds.safest[1]} at ${named(odds.safest[0])}` : "–"}
        </Figure>
      </dl>
      <div id="all-digits" class="figure">
        {exact.length > MOST_SHOWN_DIGITS ? (
          <Button onClick={() => download("count.txt", "text/plain", `${exact}\n`)}>
            Download all {counted(exact.length, "digit")}
          </Button>
        ) : (
          exact.length > HEADLINE_DIGITS && (
            <p class="digits" tabindex={0}>
              Exactly <span id="exact-count">{exact}</span> ways
            </p>
          )
        )}
      </div>
      <p id="residue" class="figure">
        {count?.residue && `Modulo 1,000,000,007: ${count.residue}`}
      </p>
    </div>
  );
}
