// The tab that plays a game.

import type { mines } from "boardmath/slim";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { editor } from "../../engine/client.ts";
import type { Field, Table } from "../../engine/requests/shown.ts";
import { download } from "../../files.ts";
import { Button } from "../../parts/button.tsx";
import { Dock, reveal } from "../../parts/dock.tsx";
import { Check, Segments, Select, TextField, bound } from "../../parts/fields.tsx";
import { Problem, Refusal } from "../../parts/message.tsx";
import { giveReplay, openIn } from "../../shell/inbox.ts";
import { grouped, named } from "../../words.ts";
import { AdvicePanel } from "../advice.tsx";
import type { Gestures } from "../gestures.ts";
import { Key, ODDS_KEY, UnavoidableKey } from "../key.tsx";
import { isCovered } from "../looks.ts";
import { Minefield } from "../minefield.tsx";
import { ZoomButtons } from "../zoom.tsx";
import { type Game, SIZES, advisor, ask, begin, gameTable, nextTable, play, playing, store } from "./model.ts";

const SEED_RULE = "A seed gives the same board only with the same first click.";

export function PlayView(): VNode {
  const { game, odds: showsOdds } = store.state;
  const stage = useRef<HTMLDivElement>(null);
  const table =
    (game && gameTable.outcome.table) ??
    (game && gameTable.outcome.input && gameTable.last.table) ??
    nextTable.last.table;
  const { ending, firstClick } = table ?? {};
  const isRefused = !game && nextTable.outcome.fault !== undefined;
  const zoom = bound(store, "zoom");
  const restart = (): void => {
    begin();
    void store.settled().then(() => reveal(() => [stage.current?.firstElementChild]));
  };
  return (
    <section id="play-view" class="view" aria-label="Play Minesweeper">
      <div ref={stage} class="card stage">
        <div class="bar">
          <p class="counter">
            <span class="tile flag" role="img" aria-label="Mines left" />
            <b id="mines-left">{table && !isRefused && grouped(table.flagsLeft)}</b>
          </p>
          <h2 id="game-status" class={outcomeOf(ending)} aria-live="polite">
            {statusOf(game, ending)}
          </h2>
          <Button id="restart" onClick={restart}>
            New
          </Button>
          <ZoomButtons zoom={zoom} />
        </div>
        {showsOdds && <Key entries={ODDS_KEY} />}
        {table && (
          <Minefield
            id="game"
            name="Game"
            field={table.field}
            marks={{ ending, firstClick, odds: gameTable.outcome.odds }}
            explanation={advisor.explanation.value}
            zoom={zoom}
            gestures={gesturesOn(table.field)}
            isGhost={isRefused}
          />
        )}
        <UnavoidableKey odds={gameTable.outcome.odds} />
        <p id="board-help" class="quiet help">
          <span class="by-touch">A tap opens a cell, and a long press flags it.</span>
          <span class="by-mouse">
            A click or Enter opens a cell, a right click or F flags it, and W explains it.
          </span>{" "}
          On a clue whose mines are all flagged, it opens the rest. [12,6] means row 12, column 6.
        </p>
      </div>
      <div class="column results">
        <Help game={game} ending={ending} />
        <NextGame firstClick={firstClick} restart={restart} />
      </div>
    </section>
  );
}

function Help({ game, ending }: { game: Game | null; ending: Table["ending"] | undefined }): VNode {
  const save = async ({ record }: Game): Promise<void> =>
    download("game.rawvf", "text/plain", await editor.ask("toRawvf", record));
  const analyse = async (): Promise<void> => {
    const { game } = await store.settled();
    if (game) openIn("analyse", game.text);
    else await ask("hint");
  };
  return (
    <Dock name="Help with the game">
      {game && ending ? (
        <div id="after-game" class="actions">
          <b class={outcomeOf(ending)}>{ending.exploded ? "You lost" : "You won!"}</b>
          <Button id="save-replay" onClick={() => void save(game)}>
            Save replay
          </Button>
          <Button
            id="review-game"
            class="primary"
            onClick={() => giveReplay(new File([JSON.stringify(game.record)], "Your game"))}
          >
            Review it
          </Button>
        </div>
      ) : (
        <div class="actions">
          <Segments to={bound(store, "tap")} choices={{ open: "Open", flag: "Flag", why: "Why?" }}>
            What a tap on a cell does
          </Segments>
          <Check id="show-odds" class="toggle" to={bound(store, "odds")}>
            Odds
          </Check>
        </div>
      )}
      <div class="actions">
        <Button id="must-guess" onClick={() => void ask("nudge")}>
          Must I guess?
        </Button>
        <Button id="to-analysis" onClick={() => void analyse()}>
          Analyse
        </Button>
        <Button id="game-hint" class={ending ? "" : "primary"} onClick={() => void ask("hint")}>
          Hint
        </Button>
      </div>
      <div class="answers">
        <Problem id="game-problem" message={playing.problem} />
        <Refusal id="odds-refusal" fault={gameTable.outcome.fault} retry={() => gameTable.retry()} />
        <AdvicePanel id="advice" advisor={advisor} field={gameTable.outcome.table?.field} />
      </div>
    </Dock>
  );
}

function NextGame({ firstClick, restart }: { firstClick: mines.Cell | null | undefined; restart: () => void }): VNode {
  const { game, size, seed } = store.typed;
  const { fault } = nextTable.outcome;
  return (
    <div id="new-game" class="card">
      <h2>Next game</h2>
      <div class="fields">
        <Select id="game-size" class="triple" to={bound(store, "size")} choices={SIZES}>
          Size
        </Select>
        {size === "custom" && (
          <>
            <TextField id="game-width" to={bound(store, "width")}>
              Width
            </TextField>
            <TextField id="game-height" to={bound(store, "height")}>
              Height
            </TextField>
            <TextField id="game-mines" to={bound(store, "mines")}>
              Mines
            </TextField>
          </>
        )}
      </div>
      <Check id="no-guess" to={bound(store, "noGuess")}>
        A board that never needs a guess
      </Check>
      <div class="fields">
        <TextField id="game-seed" to={bound(store, "seed")} placeholder="any">
          Seed
        </TextField>
        <Button id="begin" class="primary double" isOff={fault !== undefined} onClick={restart}>
          New game
        </Button>
      </div>
      <Problem id="choice-problem" message={fault?.message} isRevealed />
      <p id="game-kind" class="quiet">
        {game && firstClick
          ? `This game is on ${game.noGuess ? "a no-guess" : "an ordinary"} board, from seed ${game.seed} and a first click at ${named(firstClick)}, which has a dot. ${SEED_RULE}`
          : seed.trim() && SEED_RULE}
      </p>
    </div>
  );
}

function gesturesOn(field: Field): Gestures<mines.Cell> {
  return {
    tap(cell) {
      const { tap, game } = store.state;
      // The first tap always opens, since there is nothing yet to flag or to explain.
      if (game && tap === "why") void ask(cell);
      else play(game && tap === "flag" && isCovered(field, cell) ? { flag: cell } : { click: cell });
    },
    flag: (cell) => play({ flag: cell }),
    chord: (cell) => play({ chord: cell }),
    why: (cell) => void ask(cell),
  };
}

const outcomeOf = (ending: Table["ending"] | undefined): string => (ending ? (ending.exploded ? "lost" : "won") : "");

function statusOf(game: Game | null, ending: Table["ending"] | undefined): string {
  if (ending) return ending.exploded ? `Mine at ${named(ending.exploded)}` : "You won!";
  return game ? "In play" : "Open any cell";
}
