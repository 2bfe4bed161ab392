// A game's moves as a slider with the guesses marked, the buttons and keys that step along it, and the list of guesses.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Review } from "../../engine/requests/replays.ts";
import { Button } from "../../parts/button.tsx";
import { type Guess, go, store } from "./model.ts";

type Step = Parameters<typeof go>[0];

const lastMove: Step = (index) => index - 1;
const nextMove: Step = (index) => index + 1;
const lastGuess: Step = (index, { guesses }) => guesses?.findLast((guess) => guess.index < index)?.index ?? index;
const nextGuess: Step = (index, { guesses }) => guesses?.find((guess) => guess.index > index)?.index ?? index;

const STEPS_BY_KEY: Record<string, [Step, withShift: Step] | undefined> = {
  ArrowLeft: [lastMove, lastGuess],
  ArrowRight: [nextMove, nextGuess],
};

const MARKS = { forced: "forced guess", needless: "needless guess", fatal: "lost the game" };

const kindOf = ({ needless, fatal }: Guess): keyof typeof MARKS => (fatal ? "fatal" : needless ? "needless" : "forced");

function stepByKey(event: KeyboardEvent): void {
  const step = STEPS_BY_KEY[event.key]?.[Number(event.shiftKey)];
  // On the board the arrows move between cells, and with Alt they are the browser's.
  if (!step || event.defaultPrevented || event.altKey || event.metaKey) return;
  event.preventDefault();
  go(step);
}

export function Timeline({
  review,
  when,
  children,
}: {
  review: Review;
  when: string;
  children: ComponentChildren;
}): VNode {
  const index = store.state.moment?.index ?? 0;
  const end = review.moves.length;
  const guesses = review.guesses ?? [];
  const slider = useRef<HTMLInputElement>(null);
  // A slider that is being dragged is ahead of the state.
  useLayoutEffect(() => {
    if (slider.current && store.isSettled) slider.current.valueAsNumber = index;
  }, [index, end, store.isSettled]);
  useLayoutEffect(() => {
    addEventListener("keydown", stepByKey);
    return () => removeEventListener("keydown", stepByKey);
  }, []);
  const stepper = (id: string, name: string, sign: string, step: Step): VNode => {
    const next = step(index, review);
    return (
      <Button
        id={id}
        aria-label={name}
        title={name}
        isOff={next === index || next < 0 || next > end}
        onAnyClick={() => go(step)}
      >
        {sign}
      </Button>
    );
  };
  return (
    <>
      <div class="timeline">
        {/* The list of guesses serves the keyboard and screen readers. */}
        <div id="guess-marks" aria-hidden="true">
          {guesses.map((guess) => (
            <span
              title={`Move ${guess.index + 1}: ${MARKS[kindOf(guess)]}`}
              style={{ left: `${(100 * guess.index) / end}%` }}
              onClick={() => go(() => guess.index)}
            >
              <i class={`guess-mark ${kindOf(guess)}`} />
            </span>
          ))}
        </div>
        <input
          ref={slider}
          type="range"
          id="move-slider"
          min={0}
          max={end}
          aria-label="Move"
          aria-valuetext={when}
          onInput={({ currentTarget: { valueAsNumber } }) => go(() => valueAsNumber)}
        />
        <ul class="key quiet" aria-hidden="true">
          {Object.entries(MARKS).map(
            ([kind, meaning]) =>
              guesses.some((guess) => kindOf(guess) === kind) && (
                <li>
                  <i class={`guess-mark ${kind}`} /> {meaning}
                </li>
              ),
          )}
        </ul>
      </div>
      <div class="actions">
        {stepper("last-guess", "Previous guess", "«", lastGuess)}
        {stepper("last-move", "Previous move", "‹", lastMove)}
        {stepper("next-move", "Next move", "›", nextMove)}
        {stepper("next-guess", "Next guess", "»", nextGuess)}
        {children}
      </div>
    </>
  );
}

export function Guesses({ guesses }: { guesses: Guess[] }): VNode {
  return (
    <ol id="guesses">
      {guesses.map((guess) => (
        <li>
          <Button
            aria-current={guess.index === store.state.moment?.index || undefined}
            onClick={() => go(() => guess.index)}
          >
            <i class={`guess-mark ${kindOf(guess)}`} />
            <span>
              <b>Move {guess.index + 1}. </b>
              {guess.text}
            </span>
          </Button>
        </li>
      ))}
    </ol>
  );
}
