// A picture that the library drew.

import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** It stands behind a shadow root, which keeps its styles from the page's. */
export function Svg({ source, ...attributes }: { source: string } & HTMLAttributes<HTMLDivElement>): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picture = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    picture.style.cssText = "display:block;width:100%;height:100%";
    (host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" }))?.replaceChildren(picture);
  }, [source]);
  return <div ref={host} {...attributes} />;
}

export function extentOf(source: string): { width: number; height: number } {
  const [, , width = 1, height = 1] = /viewBox="(.*?)"/.exec(source)?.[1]?.split(" ").map(Number) ?? [];
  return { width, height };
}
