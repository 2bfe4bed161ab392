// The card of advice on all the player's games.

import type { mines } from "boardmath/slim";
import type { VNode } from "preact";

import { Button } from "../../parts/button.tsx";
import { Problem, Refusal } from "../../parts/message.tsx";
import { counted, moveNamed } from "../../words.ts";
import { opened, ownGames, played } from "../own-games.ts";
import { fromAdvice, practiseAdvice, practiseAll, show, summary } from "./coaching.ts";
import { stepping, store, turnTo } from "./model.ts";

/** One game that is on show already has its own review. */
export function SummaryCard(): VNode | null {
  const { summary: found, fault } = summary.fresh;
  const isAlone = store.state.file === null;
  const tried = found ? found.games + found.refusals.length : 0;
  if (!fault && tried < (isAlone ? 1 : 2)) return null;
  return (
    <div id="coaching" class="card">
      <h2>{found ? `Advice from ${counted(found.games, "game")}` : "Advice"}</h2>
      <Refusal id="coaching-refusal" fault={fault} retry={() => summary.retry()} />
      {found && (
        <>
          <ul id="advice-list">
            {found.advice.map((advice) => (
              <AdviceLine advice={advice} />
            ))}
          </ul>
          {found.advice.length === 0 && <p>There is no mistake and no pause to learn from.</p>}
          {found.advice.some(({ pattern }) => pattern) && (
            <Button id="practise-all" class="primary" onClick={practiseAll}>
              Practise my mistakes and pauses
            </Button>
          )}
          <Problem id="coaching-problem" message={fromAdvice.problem ?? (isAlone ? stepping.problem : "")} isRevealed />
          <div id="totals" class="quiet">
            {found.totalsText.split("\n").map((line) => (
              <p>{line}</p>
            ))}
          </div>
          <Refusals refusals={found.refusals} />
        </>
      )}
      <Games />
    </div>
  );
}

function AdviceLine({ advice }: { advice: mines.Advice }): VNode {
  const place = moveNamed(advice);
  const showIt = (): void => {
    show(advice);
    scrollTo(0, 0);
  };
  return (
    <li>
      <p>{advice.text}</p>
      <div class="row spaced">
        <Button class="link" dir="auto" onClick={showIt}>
          {place}
        </Button>
        {advice.pattern && (
          <Button aria-label={`Practise ${place}`} onClick={() => practiseAdvice(advice)}>
            Practise
          </Button>
        )}
      </div>
    </li>
  );
}

function Refusals({ refusals }: { refusals: string[] }): VNode | null {
  if (refusals.length === 0) return null;
  return (
    <details id="left-out" class="quiet">
      <summary>{counted(refusals.length, "game")} could not be reviewed</summary>
      {refusals.map((refusal) => (
        <p>{refusal}.</p>
      ))}
    </details>
  );
}

/** A way to open any of the games, and to start afresh. */
function Games(): VNode {
  const turn = (list: HTMLSelectElement): void => {
    const file = ownGames.value[list.selectedIndex - 1];
    if (file) turnTo(file);
    list.selectedIndex = 0;
    scrollTo(0, 0);
  };
  return (
    <>
      <div class="row">
        <select id="own-games" aria-label="Review one of the games" onChange={(event) => turn(event.currentTarget)}>
          <option>Review a game…</option>
          {ownGames.value.map(({ name }) => (
            <option>{name}</option>
          ))}
        </select>
        {opened.items.length > 0 && (
          <Button id="forget-opened" onClick={() => opened.set([])}>
            Forget {counted(opened.items.length, "replay")}
          </Button>
        )}
        {played.items.length > 0 && (
          <Button id="forget-played" onClick={() => played.set([])}>
            Forget {counted(played.items.length, "game")} played here
          </Button>
        )}
      </div>
      {!(opened.isKept && played.isKept) && (
        <p class="quiet">The browser has no room for these games, so a reload would lose them.</p>
      )}
    </>
  );
}
