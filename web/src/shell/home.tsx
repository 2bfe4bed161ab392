// The first view, which says what the page is for.

import type { VNode } from "preact";

import { Button } from "../parts/button.tsx";
import { visit } from "./navigation.ts";
import { GAMES } from "./views.ts";

export function Home(): VNode {
  return (
    <section id="home-view" aria-labelledby="purpose">
      <h2 id="purpose">Exact answers about two board games</h2>
      <p class="lead">
        For players, teachers and students of programming. Choose a job, or paste or drop a screenshot, a board or a
        replay.
      </p>
      <div class="games">
        {GAMES.map(({ name, jobs }) => (
          <div class="card">
            <h3>{name}</h3>
            {jobs.map(({ tab, name, purpose }) => (
              <Button onClick={() => visit(tab)}>
                <b>{name}</b> <span>{purpose}</span>
              </Button>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
