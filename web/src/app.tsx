// The frame of the page, around the view that is on show.

import { effect } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { minesCode, snakesCode } from "./code/model.ts";
import { CodeView } from "./code/view.tsx";
import { AnalyseView } from "./mines/analyse/view.tsx";
import { PlayView } from "./mines/play/view.tsx";
import { PracticeView } from "./mines/practice/view.tsx";
import { ReviewView } from "./mines/review/view.tsx";
import { Header } from "./shell/header.tsx";
import { Home } from "./shell/home.tsx";
import { isPressed } from "./shell/press.ts";
import { Alerts, Toasts } from "./shell/toasts.tsx";
import { type ViewName, activeView } from "./shell/views.ts";
import { SnakesView } from "./snakes/view.tsx";
import { jobs } from "./state/activity.ts";

const VIEWS: Record<ViewName, FunctionComponent> = {
  home: Home,
  snakes: SnakesView,
  "snakes-code": () => <CodeView model={snakesCode} />,
  analyse: AnalyseView,
  play: PlayView,
  review: ReviewView,
  practice: PracticeView,
  "mines-code": () => <CodeView model={minesCode} />,
};

export function App(): VNode {
  const View = VIEWS[activeView.value];
  const main = useRef<HTMLElement>(null);
  // It is set directly, since drawing waits for a press to end.
  const markBusy = (): void =>
    main.current?.setAttribute("aria-busy", String(jobs.value.length > 0 || isPressed.value));
  useLayoutEffect(() => effect(markBusy), []);
  return (
    <>
      <Header />
      <main ref={main}>
        <Alerts />
        <View />
      </main>
      <footer>
        <p>Every figure is computed exactly, never simulated, and nothing leaves this page.</p>
        <Toasts />
      </footer>
    </>
  );
}
