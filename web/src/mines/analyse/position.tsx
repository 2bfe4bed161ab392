// The position with its answer drawn on it, and the tools that change it.

import type { mines } from "boardmath/slim";
import type { VNode } from "preact";

import type { Odds } from "../../engine/requests/positions.ts";
import type { Field } from "../../engine/requests/shown.ts";
import { Button, Close } from "../../parts/button.tsx";
import { Segments, TextField, bound, boundToText } from "../../parts/fields.tsx";
import { capitalised, sentence } from "../../words.ts";
import type { Gestures } from "../gestures.ts";
import { type Entry, Key, ODDS_KEY, SYMBOLS, Tile, UnavoidableKey } from "../key.tsx";
import { isSameCell, lookOf } from "../looks.ts";
import { Minefield } from "../minefield.tsx";
import { ZoomButtons } from "../zoom.tsx";
import { askAbout } from "./chooser.tsx";
import { conflictShown } from "./figures.tsx";
import { advisor, analysis, ask, edit, rewrite, shownPicture, store } from "./model.ts";
import { Unseen } from "./unseen.tsx";

const CONFLICT: Entry = ["clue conflict", "clue in conflict"];
const UNSURE: Entry = ["covered unsure", "unsure in the picture"];

export function PositionCard(): VNode {
  const { reading, odds, fault } = analysis.outcome;
  const field = analysis.last.reading?.field;
  const picture = shownPicture();
  const isOnPicture = picture !== undefined && store.state.shows === "picture";
  const conflict = fault?.data.cells;
  const zoom = bound(store, "zoom");
  return (
    <div class={picture ? "card stage has-picture" : "card stage"}>
      <h2 class="unseen">Position</h2>
      <div class="bar">
        {picture ? (
          <div class="row">
            <Segments to={bound(store, "shows")} choices={{ picture: "Picture", reading: "Reading" }}>
              What the board shows
            </Segments>
            <Close id="close-picture" label="Close the screenshot" onClick={() => store.set({ picture: null })} />
          </div>
        ) : (
          <SizeFields field={field} />
        )}
        <ZoomButtons zoom={zoom} />
      </div>
      {!isOnPicture && <Brushes />}
      {field?.tiles && (
        <Minefield
          id="position"
          name="Position"
          field={field}
          marks={{ odds, conflict }}
          explanation={advisor.explanation.value}
          picture={isOnPicture ? picture.address : undefined}
          zoom={zoom}
          gestures={gesturesOn(field, isOnPicture)}
          spotlight={{ cell: conflict?.[0], because: conflictShown.value }}
          isGhost={!reading}
          isInert={fault && !reading}
        />
      )}
      {reading?.field.tiles === null && (
        <p id="position-too-large" class="placeholder">
          Positions of over 10,000 cells are not drawn.
        </p>
      )}
      {reading && <Unseen field={reading.field} levels={reading.levels} />}
      {odds && reading?.field.total === null && (
        <p id="no-total" class="quiet help figure">
          {condition(odds)}
        </p>
      )}
      <ul class="quiet help">
        {picture?.total === field?.total && picture?.notes.map((note) => <li>{sentence(note)}</li>)}
      </ul>
      <Key entries={[...ODDS_KEY, ...(conflict?.length ? [CONFLICT] : []), ...(field?.unsure.length ? [UNSURE] : [])]}>
        <li>
          <b>[12,6]</b> row 12, column 6
        </li>
      </Key>
      <UnavoidableKey odds={odds} />
      <div class="bar">
        <p id="board-help" class="quiet">
          {isOnPicture ? (
            "“Reading” shows what was read in each cell. Tap a cell to correct it."
          ) : (
            <>
              <span class="by-touch">Pick a brush and tap a cell. A long press flags it.</span>
              <span class="by-mouse">
                Pick a brush and paint, or move with the arrow keys and type 0 to 8, ?, * or F. W explains a cell.
              </span>
            </>
          )}
        </p>
        {!isOnPicture && (
          <Button id="clear" onClick={() => edit({ clear: true })}>
            Cover all
          </Button>
        )}
      </div>
    </div>
  );
}

function SizeFields({ field }: { field: Field | undefined }): VNode {
  const size = boundToText(store, rewrite, {
    width: String(field?.width ?? ""),
    height: String(field?.height ?? ""),
    total: String(field?.total ?? ""),
  });
  return (
    <div id="size" class="row">
      <TextField id="width" class="check" to={size("width")}>
        Width
      </TextField>
      <TextField id="height" class="check" to={size("height")}>
        Height
      </TextField>
      <TextField id="total" class="check" to={size("total")} placeholder="any">
        Mines
      </TextField>
    </div>
  );
}

function Brushes(): VNode {
  const { brush, why } = store.state;
  return (
    <fieldset class="brushes">
      <legend class="unseen">Brush</legend>
      {SYMBOLS.map((symbol) => {
        const name = capitalised(lookOf(symbol).label);
        return (
          <label title={name}>
            <input
              type="radio"
              name="brush"
              value={symbol}
              aria-label={name}
              checked={symbol === brush && !why}
              onChange={() => store.set({ brush: symbol, why: false })}
            />
            <Tile symbol={symbol} />
          </label>
        );
      })}
    </fieldset>
  );
}

function gesturesOn(field: Field, isOnPicture: boolean): Gestures<mines.Cell> {
  // A player who has opened the hint's cell comes back to say what it holds.
  const needsAsking = (cell: mines.Cell): boolean =>
    isOnPicture ||
    isSameCell(advisor.answer.hint?.cell, cell) ||
    field.unsure.some((unsure) => isSameCell(unsure, cell));
  const paint = (cell: mines.Cell, stroke?: unknown): boolean => {
    const isPainted = !store.state.why && !needsAsking(cell);
    if (isPainted) edit({ paint: { cell, symbol: store.state.brush } }, stroke);
    return isPainted;
  };
  return {
    stroke: paint,
    tap(cell) {
      if (store.state.why) void ask(cell);
      else if (!paint(cell)) askAbout(cell);
    },
    flag: (cell) => edit({ flag: cell }),
    why: (cell) => void ask(cell),
    type: (cell, symbol) => edit({ paint: { cell, symbol } }),
  };
}

/** What the odds mean, where there is no total. */
function condition({ hasChances, density }: Odds): string {
  if (density) return `With no mine total, the odds take each cell to hold a mine with a chance of ${density}.`;
  if (hasChances) return "With no mine total, layouts with any number of mines count alike.";
  return "With no mine total, only the certain cells are marked. A level gives the others their odds.";
}
