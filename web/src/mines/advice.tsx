// The panel that answers a player's question, and walks through a hint's steps.

import type { VNode } from "preact";

import type { Hint } from "../engine/requests/shown.ts";
import { Button, Close } from "../parts/button.tsx";
import { Problem } from "../parts/message.tsx";
import { named } from "../words.ts";
import type { Advisor } from "./advisor.ts";
import { type Entry, Key } from "./key.tsx";
import type { Scene } from "./scenes.ts";

const KEY: [Entry, isIn: (scene: Scene, hint: Hint) => boolean][] = [
  [["clue proof", "clue used"], ({ clues, isBroken }) => clues.length > 0 && !isBroken],
  [["clue conflict", "clue broken"], ({ clues, isBroken }) => clues.length > 0 && isBroken],
  [["covered found", "this step"], ({ found }) => found.length > 0],
  [["covered mined", "known mine"], (_, { given }) => given.length > 0],
  [["covered supposed", "only supposed"], ({ earlier, found }) => [...earlier, ...found].some((one) => one.isSupposed)],
];

export function AdvicePanel({ id, advisor }: { id: string; advisor: Advisor }): VNode {
  const { headline, remark, hint, fault } = advisor.answer;
  return (
    <div id={id} class="advice" role="status">
      {(fault || headline !== undefined) && <Close onClick={() => advisor.close()} />}
      {fault && <Problem message={fault.message} />}
      {headline !== undefined && (
        <p>
          <strong>{headline}</strong>
          {remark && ` ${remark}`}
        </p>
      )}
      {hint && <Grounds hint={hint} advisor={advisor} />}
    </div>
  );
}

function Grounds({ hint, advisor }: { hint: Hint; advisor: Advisor }): VNode {
  const { step } = advisor;
  const scenes = advisor.scenes.value;
  const scene = scenes[step];
  if (!scene) {
    return (
      <>
        <p>{hint.reason}</p>
        <Others title="Equally good" guesses={hint.alternatives.filter(({ equal }) => equal)} />
        <Others title="Next best" guesses={hint.alternatives.filter(({ equal }) => !equal)} />
      </>
    );
  }
  const supposed = scene.suppositions.map(({ cell, isMine }) => `${named(cell)} were ${isMine ? "a mine" : "safe"}`);
  return (
    <>
      {scenes.length > 1 && (
        <div class="walk row spaced">
          <Button isOff={step === 0} onClick={() => advisor.turnBy(-1)}>
            Back
          </Button>
          <span>
            Step {step + 1} of {scenes.length}
          </span>
          <Button class="primary" isOff={step === scenes.length - 1} onClick={() => advisor.turnBy(1)}>
            Next
          </Button>
        </div>
      )}
      <div class="scene">
        {supposed.length > 0 && <p class="quiet">If {supposed.join(" and ")}:</p>}
        <p class="step">{scene.text}</p>
        <Key entries={KEY.filter(([, isIn]) => isIn(scene, hint)).map(([entry]) => entry)} />
      </div>
      {scenes.length > 1 && (
        <details>
          <summary>The whole reason</summary>
          <p>{hint.reason}</p>
        </details>
      )}
    </>
  );
}

function Others({ title, guesses }: { title: string; guesses: Hint["alternatives"] }): VNode | null {
  const list = guesses.map(({ cell, risk }) => `${named(cell)} (mine ${risk})`).join(", ");
  return list ? <p class="quiet">{`${title}: ${list}.`}</p> : null;
}
