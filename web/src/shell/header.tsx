// The tabs, by game and then by job, and the buttons that every tab shares.

import type { VNode } from "preact";

import { Button } from "../parts/button.tsx";
import { copyLink } from "./copy-link.ts";
import { visit } from "./navigation.ts";
import { activeTab } from "./tabs.ts";
import { GAMES, activeView, visited } from "./views.ts";

export function Header(): VNode {
  const tab = activeTab();
  return (
    <header>
      <h1>
        <Button id="home-tab" title="What this page does" onClick={() => visit("home")}>
          <span>boardmath</span>
        </Button>
      </h1>
      <nav aria-label="Games and jobs">
        {GAMES.map((game) => (
          <GameTabs game={game} />
        ))}
      </nav>
      {tab && (
        <div class="tools">
          <Button id="undo" title="Ctrl+Z" isOff={!tab.store.canUndo} onAnyClick={() => tab.store.undo()}>
            <span>Undo</span>
          </Button>
          <Button id="redo" title="Ctrl+Shift+Z" isOff={!tab.store.canRedo} onAnyClick={() => tab.store.redo()}>
            <span>Redo</span>
          </Button>
          <Button id="copy-link" onClick={() => void copyLink(tab)}>
            <span>Copy link</span>
          </Button>
        </div>
      )}
    </header>
  );
}

function GameTabs({ game: { name, short, jobs } }: { game: (typeof GAMES)[number] }): VNode {
  const latest = visited.value.findLast((view) => jobs.some(({ tab }) => tab === view));
  return (
    <div role="group" aria-label={name} class={latest === activeView.value ? "game is-current" : "game"}>
      <Button class="game-name" onClick={() => visit(latest ?? jobs[0].tab)}>
        <span class="wide-only">{name}</span>
        <span class="narrow-only">{short}</span>
      </Button>
      <div class="jobs">
        {jobs.map(({ tab, name }) => (
          <Button
            id={`${tab}-tab`}
            aria-current={tab === activeView.value ? "page" : undefined}
            onClick={() => visit(tab)}
          >
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
