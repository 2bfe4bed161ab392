// Messages and numbers as they are shown. An empty message stays in the page, so that screen readers announce the next.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Fault } from "../engine/client.ts";
import { sentence } from "../words.ts";
import { Button } from "./button.tsx";

/** A message, with the text that it quotes as code. */
export function withCode(message: string): ComponentChildren {
  return message.split(/`(.+?)`/).map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part));
}

interface Props {
  id?: string;
  message: string | null | undefined;
  /** Whether the page scrolls to it when it comes. */
  isRevealed?: boolean;
}

export function Problem({ id, message, isRevealed }: Props): VNode {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (message && isRevealed) element.current?.scrollIntoView({ block: "nearest" });
  }, [message, isRevealed]);
  return (
    <p ref={element} id={id} class="problem" role="alert">
      {message && withCode(sentence(message))}
    </p>
  );
}

/** Why a task has no result, and a way to start it again if it was cancelled. */
export function Refusal({ id, fault, retry }: { id: string; fault: Fault | undefined; retry: () => void }): VNode {
  return (
    <>
      <Problem id={id} message={fault?.message} />
      {fault?.data.kind === "cancelled" && (
        <Button class="retry" onClick={retry}>
          Try again
        </Button>
      )}
    </>
  );
}

/** The number with this logarithm, to three digits. */
export function Scientific({ log10 }: { log10: number }): VNode {
  const [leading = "", carry = ""] = (10 ** (log10 % 1)).toExponential(2).split("e");
  return (
    <>
      ≈ {leading} × 10<sup>{Math.floor(log10) + Number(carry)}</sup>
    </>
  );
}

/** A term of a list of figures. */
export function Figure({ id, name, children }: { id: string; name: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd id={id} class="figure">
        {children}
      </dd>
    </div>
  );
}
