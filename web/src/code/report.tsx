// What the judge found: the verdict, the input drawn with its right answer, and the likely cause.

import type { Counterexample } from "boardmath/slim";
import type { VNode } from "preact";

import type { BoardGrounds, FieldGrounds } from "../engine/requests/failures.ts";
import { Tile } from "../mines/key.tsx";
import { Problem, withCode } from "../parts/message.tsx";
import { Svg, extentOf } from "../parts/svg.tsx";
import { Route } from "../snakes/route.tsx";
import { counted, grouped, sentence } from "../words.ts";
import type { CodeModel, Result } from "./model.ts";
import { PROBLEMS } from "./problems.ts";
import { SHALLOW_CELLS } from "./runner/protocol.ts";

const VERDICTS = { wrong: "Wrong answer", crashed: "Crashed", timed_out: "Timed out" };
const PROBLEMS_LONGEST = 1_000_000;
/** Enough characters for any board. */
const MOST_SHOWN = 2500;

export function Report({ model }: { model: CodeModel }): VNode {
  const { noun } = PROBLEMS[model.game];
  const result = model.result.value;
  const isCurrent = model.isCurrent && !model.isRunning.value;
  const failure = result?.report?.failure;
  const isShortened = model.game === "mines" && (result?.longest ?? 0) < PROBLEMS_LONGEST;
  const heading = (): string => {
    if (model.isRunning.value) return "Running the tests…";
    if (failure) return isCurrent ? `${VERDICTS[failure.verdict]} on this ${noun}` : "Before your last change";
    if (!isCurrent || !result) return "Not run yet";
    if (!result.report) return "Not judged";
    const bound = isShortened ? `, on fields of up to ${grouped(result.longest ?? 0)} cells` : "";
    return `Passed all ${counted(result.report.cases, "test")}${bound}`;
  };
  return (
    <>
      <h2 id="verdict" class={isCurrent && result?.report ? (failure ? "lost" : "won") : ""} aria-live="polite">
        {heading()}
      </h2>
      <Problem id="code-problem" message={isCurrent ? result?.fault?.message : undefined} />
      {!failure && !isCurrent && (
        <p class="quiet">
          The tests look for a small {noun} on which your solution fails. It is drawn here, with the right answer and
          the likely cause.
        </p>
      )}
      {isCurrent && result?.report && !failure && <Passed result={result} isShortened={isShortened} />}
      {failure && !isCurrent && (
        <p class="warning">The code failed on this {noun} then. It is the first test of the next run.</p>
      )}
      {failure && <Failure failure={failure} isCurrent={isCurrent} />}
      {result?.board && <Board {...result.board} />}
      {result?.field && <Field {...result.field} />}
    </>
  );
}

function Passed({
  result: { report, longest, hadFailure, isThinned },
  isShortened,
}: {
  result: Result;
  isShortened: boolean;
}): VNode {
  const reason = longest === SHALLOW_CELLS ? "your recursion is too deep for a browser" : "Python is slow in a browser";
  return (
    <>
      {hadFailure && <p>The input that failed before now passes too.</p>}
      {isShortened && (
        <p id="size-limit" class="warning">
          Longer fields were not tried, since {reason}. To try the problem's million, run{" "}
          <code>boardmath mines judge</code>.
        </p>
      )}
      {isThinned && <p class="warning">It had fewer tests than usual, since it takes long even on one cell.</p>}
      {report?.unconfirmed && <p class="warning">It failed once on the test {report.unconfirmed}, but never again.</p>}
    </>
  );
}

function Failure({ failure, isCurrent }: { failure: Counterexample; isCurrent: boolean }): VNode {
  const { input, after, expected, got, printed, detail, likelyCause, observed, shrinkingCutShort } = failure;
  const rows: [string, string, string | null][] = [
    ["after", "After", after.length > 3 ? counted(after.length, "other input") : after.map(shortened).join("\n")],
    ["input", "Input", shortened(input)],
    ["expected", "Expected", expected],
    ["got", isCurrent ? "Got" : "Got then", detail === null ? shortened(got) || "(nothing)" : null],
    ["printed", "Printed", printed.trimEnd()],
    ["ending", isCurrent ? "Ending" : "Ending then", detail],
  ];
  const causes = likelyCause ? [`Likely cause: ${likelyCause}`] : observed;
  return (
    <>
      {causes.length > 0 && (
        <ul id="cause" class={isCurrent ? "advice" : "advice quiet"}>
          {causes.map((cause) => (
            <li>{withCode(sentence(cause))}</li>
          ))}
        </ul>
      )}
      <dl class="run">
        {rows.map(
          ([id, name, text]) =>
            text && (
              <div>
                <dt>{name}</dt>
                <dd id={id} tabindex={text.length > 200 ? 0 : undefined}>
                  {text}
                </dd>
              </div>
            ),
        )}
      </dl>
      {shrinkingCutShort && <p class="quiet">A smaller input may fail too.</p>}
    </>
  );
}

function Board({ picture, route, blocked }: BoardGrounds): VNode {
  const { width, height } = extentOf(picture);
  return (
    <>
      <h3>{blocked ? "Why there is no route" : "A quickest route"}</h3>
      <Route route={route} blocked={blocked} />
      <Svg
        id="failing-board"
        role="img"
        aria-label="The board, with that route"
        style={{ aspectRatio: `${width} / ${height}` }}
        source={picture}
      />
    </>
  );
}

function Field({ field, conflict, layouts, reason }: FieldGrounds): VNode {
  const row = (symbols: string, marked: number[]): VNode => (
    <div class="tiles" role="img" aria-label={symbols}>
      {Array.from(symbols, (symbol, column) => (
        <Tile symbol={symbol} kind={marked.includes(column) ? "conflict" : ""} />
      ))}
    </div>
  );
  return (
    <>
      {field && <h3>The field</h3>}
      {field && row(field, conflict)}
      {layouts.length > 0 && <h3>{layouts.length === 1 ? "Its only layout" : `Its ${layouts.length} layouts`}</h3>}
      <div id="layout-list">{layouts.map((layout) => row(layout, []))}</div>
      <div id="field-reason">
        {reason.map((line) => (
          <p>{line}</p>
        ))}
      </div>
    </>
  );
}

function shortened(text: string): string {
  return text.length <= MOST_SHOWN ? text : `${text.slice(0, 60)}… (${counted(text.length, "character")})`;
}
