// The tab for practice: a puzzle, what came of the player's tap, and their progress.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { Field } from "../../engine/requests/shown.ts";
import { Button } from "../../parts/button.tsx";
import { Dock } from "../../parts/dock.tsx";
import { Select, bound } from "../../parts/fields.tsx";
import { Refusal } from "../../parts/message.tsx";
import { counted, named } from "../../words.ts";
import { AdvicePanel } from "../advice.tsx";
import { Minefield } from "../minefield.tsx";
import {
  advisor,
  choose,
  dealing,
  giveTip,
  isSafe,
  next,
  note,
  refutation,
  retry,
  showSteps,
  shownCard,
  startOver,
  store,
  tap,
} from "./model.ts";
import { type Card, LEVELS, PATTERNS, TO_PASS, levelOf } from "./progress.ts";

export function PracticeView(): VNode {
  const card = shownCard.value;
  const { tapped, noted } = store.state;
  const field = useMemo(() => card && fieldOf(card), [card]);
  const isSolved = card !== undefined && isSafe(card, tapped);
  return (
    <section id="practice-view" class="view" aria-label="Practise Minesweeper">
      <div class="card stage">
        <div class="bar">
          <h2 id="puzzle-task">Tap a safe cell</h2>
          <dl>
            <dt class="unseen">Kind of puzzle</dt>
            <dd id="puzzle-kind">{card && kindOf(card)}</dd>
          </dl>
        </div>
        <Refusal id="puzzle-refusal" fault={dealing.fresh.fault} retry={() => dealing.retry()} />
        {card && field && (
          <>
            {card.mines !== null && (
              <p id="puzzle-mines" class="help">
                <b>{counted(card.mines - (field.tiles?.match(/F/g)?.length ?? 0), "mine")} left</b>, besides the flags.
              </p>
            )}
            <Minefield
              id="puzzle"
              name="Puzzle"
              field={field}
              marks={{
                played: advisor.explanation.value ? undefined : (tapped ?? undefined),
                noted: tapped && !isSolved ? undefined : noted,
                possible: refutation.fresh.mines,
                clues: advisor.answer.clues,
                safe: isSolved ? card.safe : undefined,
              }}
              explanation={advisor.explanation.value}
              zoom={bound(store, "zoom")}
              gestures={{ tap, flag: note, why: showSteps }}
            />
          </>
        )}
        <p id="board-help" class="quiet help">
          Every flag is right, but not every mine has one. <span class="by-touch">A long press</span>
          <span class="by-mouse">A right click or F</span> notes a mine.
        </p>
        {card?.source && (
          <p id="puzzle-source" class="quiet help" dir="auto">
            From {card.source}.
          </p>
        )}
      </div>
      <div class="column results">
        <Dock name="Your answer">
          <div class="actions">
            <Button id="puzzle-tip" isOff={!card} onClick={giveTip}>
              Tip
            </Button>
            <Button id="show-me" isOff={!card} onClick={showSteps}>
              Show me
            </Button>
            <Button id="next-puzzle" class={store.state.result ? "primary" : ""} onClick={next}>
              {store.state.result ? "Next puzzle" : "Skip"}
            </Button>
          </div>
          <div class="answers">
            <div id="puzzle-verdict" class="advice" role="status">
              {card && !advisor.answer.input && <Verdict card={card} />}
            </div>
            <AdvicePanel id="puzzle-steps" advisor={advisor} field={field} />
          </div>
        </Dock>
        <Progress />
      </div>
    </section>
  );
}

function Verdict({ card }: { card: Card }): VNode | null {
  const { tapped, result } = store.state;
  if (!tapped) return null;
  if (isSafe(card, tapped)) {
    const others = card.safe.length - 1;
    return (
      <p>
        <strong class="won">Yes, {named(tapped)} is safe.</strong>
        {others > 0 && ` So ${others === 1 ? "is the other ticked cell" : "are the other ticked cells"}.`}
        {result === "missed" && " This puzzle will come back."}
      </p>
    );
  }
  return (
    <p>
      <strong class="lost">No, {named(tapped)} can be a mine.</strong> The board shows a layout that fits every clue
      {card.mines !== null && " and the total"}, with a mine there.{" "}
      <Button id="try-again" class="link" onClick={retry}>
        Try again
      </Button>
    </p>
  );
}

function Progress(): VNode {
  const { pattern, scores, waiting } = store.state;
  const level = levelOf(scores);
  return (
    <div id="progress" class="card">
      <h2>Progress</h2>
      <div class="fields">
        <Select
          id="practice-pattern"
          class="triple"
          to={{ name: "pattern", value: pattern, change: choose }}
          choices={{ graded: "From easy to hard", ...PATTERNS }}
        >
          Puzzles
        </Select>
      </div>
      <dl class="facts">
        {LEVELS.map((each) => {
          const { right = 0, tried = 0 } = scores[each] ?? {};
          return (
            <div class={right >= TO_PASS ? "is-passed" : ""} aria-current={each === level || undefined}>
              <dt>{PATTERNS[each]}</dt>
              <dd>{tried > 0 ? `${right} of ${tried}` : "–"}</dd>
            </div>
          );
        })}
      </dl>
      <p id="puzzles-waiting" class="quiet">
        {level
          ? `${TO_PASS} right at the first tap pass a pattern.`
          : "You have passed them all, so they now come mixed."}
        {waiting.length > 0 && ` Missed or from your games, still to come: ${waiting.length}.`}
      </p>
      <Button id="start-over" onClick={startOver}>
        Start over
      </Button>
    </div>
  );
}

/** Players know a mine by its flag. */
function fieldOf({ rows, mines }: Card): Field {
  const tiles = rows.join("").replaceAll("*", "F");
  return { width: tiles.length / rows.length, height: rows.length, total: mines, cutSides: [], unsure: [], tiles };
}

/** The pattern is named only while it is being learnt, as the name is half the answer. */
function kindOf({ isBack, source, pattern }: Card): string {
  const { scores, result, pattern: chosen } = store.state;
  if (result) return PATTERNS[pattern];
  if (isBack) return "Once more";
  if (source) return "Your own";
  return chosen === "graded" && !levelOf(scores) ? "Mixed" : PATTERNS[pattern];
}
