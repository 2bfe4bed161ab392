// The tab that reviews a game: its summary, and the position, the odds and the reason at any move.

import type { mines } from "boardmath/slim";
import type { VNode } from "preact";

import type { Review } from "../../engine/requests/replays.ts";
import { Button, FileButton } from "../../parts/button.tsx";
import { Dock } from "../../parts/dock.tsx";
import { Check, bound } from "../../parts/fields.tsx";
import { Problem, Refusal } from "../../parts/message.tsx";
import { giveReplay } from "../../shell/inbox.ts";
import { AdvicePanel } from "../advice.tsx";
import { answerTo, groundsIn } from "../advisor.ts";
import { type Entry, Key, ODDS_KEY, UnavoidableKey } from "../key.tsx";
import { isCovered } from "../looks.ts";
import { Minefield } from "../minefield.tsx";
import { ZoomButtons } from "../zoom.tsx";
import { fromMove, practiseMove, summary } from "./coaching.ts";
import { advisor, choose, judging, scene, stepping, store } from "./model.ts";
import { SummaryCard } from "./summary.tsx";
import { Guesses, Timeline } from "./timeline.tsx";

const MOVES_KEY: Entry[] = [
  ["covered played", "played"],
  ["covered move", "better"],
];

export function ReviewView(): VNode {
  const { file } = store.state;
  const { review, fault } = judging.fresh;
  return (
    <section id="review-view" class={review ? "view" : "view is-alone"} aria-label="Review a game">
      <div class="card stage">
        <div class="bar">
          <h2 id="replay-name" dir="auto">
            {file?.name ?? "Review a game"}
          </h2>
          {file?.games && (
            <select
              id="replay-game"
              aria-label="Game in this file"
              value={file.games.chosen}
              onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
            >
              {Array.from({ length: file.games.count }, (_, index) => (
                <option value={index}>{`Game ${index + 1} of ${file.games?.count ?? 1}`}</option>
              ))}
            </select>
          )}
          <FileButton pickerId="replay-picker" class={file ? "" : "primary"} multiple onFile={giveReplay}>
            Open
          </FileButton>
          {review && <ZoomButtons zoom={bound(store, "zoom")} />}
        </div>
        <Refusal id="review-problem" fault={fault} retry={() => judging.retry()} />
        {!file && !summary.fresh.summary && (
          <p class="placeholder">
            Drop or open a replay to see where the game was skill, luck or a needless guess, or several for advice on
            what you miss. They can be AVF, EVF, EVFS, MVF, RMV or RAWVF files. Games that you finish under “Play” count
            too.
          </p>
        )}
        {review && <Board review={review} />}
      </div>
      {review && (
        <div class="column results">
          <Moves review={review} />
          <div class="card">
            <h2>The game</h2>
            <div id="review-summary">
              {review.text.split("\n").map((line) => (
                <p>{line}</p>
              ))}
            </div>
            <Guesses guesses={review.guesses ?? []} />
          </div>
          <SummaryCard />
        </div>
      )}
      {!review && <SummaryCard />}
    </section>
  );
}

function Board({ review }: { review: Review }): VNode | null {
  const { input, move, guess, odds } = scene.outcome;
  const { table } = scene.last;
  if (!table) return null;
  const explain = (cell: mines.Cell): void => {
    if (input && review.guesses && isCovered(table.field, cell))
      advisor.consult((ask) => answerTo(cell, { text: input.text, index: 0 }, ask));
  };
  return (
    <>
      <Key entries={[...MOVES_KEY, ...(store.state.odds ? ODDS_KEY : [])]} />
      <Minefield
        id="replayed"
        name="Position before the move"
        field={table.field}
        marks={{
          ending: table.ending,
          played: move?.cell,
          better: guess?.asGoodAsBest ? undefined : guess?.best,
          odds,
        }}
        explanation={advisor.explanation.value}
        zoom={bound(store, "zoom")}
        gestures={{ tap: explain, why: explain, leavesFocus: true }}
        spotlight={{ cell: move?.cell, because: move }}
        isGhost={!scene.outcome.table}
      />
      <UnavoidableKey odds={odds} />
      <p id="board-help" class="quiet help">
        <span class="by-touch">Tap a cell for its reason.</span>
        <span class="by-mouse">
          Click a cell for its reason. ← and → step through the moves, and with Shift through the guesses.
        </span>
      </p>
    </>
  );
}

function Moves({ review }: { review: Review }): VNode {
  const { input, table, move, guess, grounds, fault } = scene.outcome;
  const time = move?.time === null ? "" : `, at ${move?.time ?? 0} s`;
  const when = move && input ? `Move ${input.index + 1} of ${review.moves.length}${time}.` : "The end of the game.";
  // Where no cell was safe, there is none to find.
  const isMistake = guess?.needless === true;
  return (
    <Dock name="Moves">
      <Timeline review={review} when={when}>
        <Check class="toggle" to={bound(store, "odds")}>
          Odds
        </Check>
        <Button
          id="move-steps"
          class="primary"
          isOff={!grounds}
          onClick={() => grounds && advisor.consult(() => groundsIn(grounds))}
        >
          Steps
        </Button>
      </Timeline>
      <div class="answers">
        <div id="move" role="status">
          {table && (
            <p id="move-verdict">
              <strong>{when}</strong> {guess?.text ?? (move && `${move.text}.`)}
            </p>
          )}
          {grounds && !advisor.answer.input && (
            <p id="move-reason" class="quiet">
              {grounds.reason}
            </p>
          )}
        </div>
        {isMistake && !advisor.answer.input && (
          <Button id="practise-move" onClick={() => practiseMove(guess.index)}>
            Practise this mistake
          </Button>
        )}
        <Problem id="move-problem" message={stepping.problem ?? fromMove.problem} />
        <Refusal id="move-refusal" fault={fault} retry={() => scene.retry()} />
        <AdvicePanel id="review-advice" advisor={advisor} field={table?.field} />
      </div>
    </Dock>
  );
}
