// The panel that answers a player's question, and walks through a hint's steps.

import type { VNode } from "preact";

import type { Field, Hint } from "../engine/requests/shown.ts";
import { Button, Close } from "../parts/button.tsx";
import { Problem } from "../parts/message.tsx";
import { named } from "../words.ts";
import type { Advisor } from "./advisor.ts";
import { Corners } from "./corners.tsx";
import { type Entry, Key, UNAVOIDABLE } from "./key.tsx";
import type { Scene } from "./scenes.ts";

const KEY: [Entry, isIn: (scene: Scene, hint: Hint) => boolean][] = [
  [["clue proof", "clue used"], ({ clues, isBroken }) => clues.length > 0 && !isBroken],
  [["clue conflict", "clue broken"], ({ clues, isBroken }) => clues.length > 0 && isBroken],
  [["covered found", "this step"], ({ found }) => found.length > 0],
  [["covered mined", "known mine"], (_, { given }) => given.length > 0],
  [["covered supposed", "only supposed"], ({ earlier, found }) => [...earlier, ...found].some((one) => one.isSupposed)],
];

interface Props {
  advisor: Advisor;
  /** The position that the advice is on. */
  field: Field | undefined;
}

export function AdvicePanel({ id, advisor, field }: Props & { id: string }): VNode {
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
      {hint && <Grounds hint={hint} advisor={advisor} field={field} />}
    </div>
  );
}

function Grounds({ hint, advisor, field }: Props & { hint: Hint }): VNode {
  const { step } = advisor;
  const scenes = advisor.scenes.value;
  const scene = scenes[step];
  const explanation = advisor.explanation.value;
  if (!scene) {
    return (
      <>
        <p>{hint.reason}</p>
        <FiftyFifties hint={hint} />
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
        {field && explanation && <Corners field={field} explanation={explanation} />}
        <Key entries={KEY.filter(([, isIn]) => isIn(scene, hint)).map(([entry]) => entry)} />
      </div>
      <FiftyFifties hint={hint} />
      {scenes.length > 1 && (
        <details>
          <summary>The whole reason</summary>
          <p>{hint.reason}</p>
        </details>
      )}
    </>
  );
}

function FiftyFifties({ hint: { unavoidableText } }: { hint: Hint }): VNode | null {
  if (!unavoidableText) return null;
  return (
    <p class="fifty-fifty">
      <span class={`tile ${UNAVOIDABLE[0]}`} /> {unavoidableText}
    </p>
  );
}

function Others({ title, guesses }: { title: string; guesses: Hint["alternatives"] }): VNode | null {
  const list = guesses.map(({ cell, risk }) => `${named(cell)} (mine ${risk})`).join(", ");
  return list ? <p class="quiet">{`${title}: ${list}.`}</p> : null;
}
