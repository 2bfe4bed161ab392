// A game's moves as a slider with the guesses marked, the buttons and keys that step along it, and the list of guesses.

import { element, input, make, onClick } from "../dom.ts";
import type { Review } from "../engine/requests/replays.ts";

type Guess = NonNullable<Review["guesses"]>[number];

/** Gives the index to go to from the present one. */
export type NextIndex = (index: number) => number;

export class Timeline {
  private readonly slider = input("#move-slider");
  private guesses: Guess[] = [];
  private end = 0;

  constructor(
    root: HTMLElement,
    private readonly go: (nextIndex: NextIndex) => void,
  ) {
    const lastMove: NextIndex = (index) => Math.max(index - 1, 0);
    const nextMove: NextIndex = (index) => Math.min(index + 1, this.end);
    const lastGuess: NextIndex = (index) => this.guesses.findLast((guess) => guess.index < index)?.index ?? 0;
    const nextGuess: NextIndex = (index) => this.guesses.find((guess) => guess.index > index)?.index ?? this.end;
    onClick("#last-move", () => go(lastMove));
    onClick("#next-move", () => go(nextMove));
    onClick("#last-guess", () => go(lastGuess));
    onClick("#next-guess", () => go(nextGuess));
    this.slider.addEventListener("input", () => {
      const chosen = this.slider.valueAsNumber;
      go(() => chosen);
    });

    const stepsByKey: Record<string, [NextIndex, NextIndex] | undefined> = {
      ArrowLeft: [lastMove, lastGuess],
      ArrowRight: [nextMove, nextGuess],
    };
    addEventListener("keydown", (event) => {
      const nextIndex = stepsByKey[event.key]?.[Number(event.shiftKey)];
      // On the board the arrows move between cells, and with Alt they are the browser's.
      if (!nextIndex || root.hidden || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      go(nextIndex);
    });
  }

  lay({ moves, guesses }: Pick<Review, "moves" | "guesses">): void {
    this.guesses = guesses ?? [];
    this.end = moves.length;
    this.slider.max = String(this.end);
    const marks = this.guesses.map((guess) =>
      make("span", { class: markOf(guess), style: `left:${(100 * guess.index) / this.end}%` }),
    );
    element("#guess-marks").replaceChildren(...marks);
    element("#guesses").replaceChildren(...this.guesses.map((guess) => this.listed(guess)));
  }

  show(index: number, description: string): void {
    this.slider.valueAsNumber = index;
    this.slider.ariaValueText = description;
    for (const [place, button] of element("#guesses").querySelectorAll("button").entries())
      button.ariaCurrent = this.guesses[place]?.index === index ? "true" : null;
  }

  private listed(guess: Guess): HTMLElement {
    const mark = make("span", { class: markOf(guess) });
    const text = make("span", {}, make("b", {}, `Move ${guess.index + 1}. `), guess.text);
    const button = make("button", { type: "button" }, mark, text);
    button.addEventListener("click", () => this.go(() => guess.index));
    return make("li", {}, button);
  }
}

function markOf({ needless, fatal }: Guess): string {
  return `guess-mark ${needless ? "needless" : "forced"}${fatal ? " fatal" : ""}`;
}
