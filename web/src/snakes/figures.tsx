// A board's figures: the route, the length of a game or a race, the seats, the traps and the jumps.

import type { VNode } from "preact";

import type { LengthStats } from "../engine/requests/lengths.ts";
import { Button } from "../parts/button.tsx";
import { Dock } from "../parts/dock.tsx";
import { TextField, bound } from "../parts/fields.tsx";
import { Figure, Problem, Refusal, Scientific } from "../parts/message.tsx";
import { Svg } from "../parts/svg.tsx";
import { counted, decimal, grouped, sentence } from "../words.ts";
import { Picked } from "./board.tsx";
import { analysis, edit, editing, store } from "./model.ts";
import { Route } from "./route.tsx";

const MOST_NAMED_TRAPS = 12;

export function Headlines({ isTextFaulty }: { isTextFaulty: boolean }): VNode {
  const { board, stats, fault } = analysis.outcome;
  const { draft } = store.state;
  const isRace = Boolean(analysis.last.stats?.isRace);
  const isUnderWay = Boolean(analysis.last.stats?.race?.at.length);
  const log10 = stats?.meanLog10 ?? 0;
  return (
    <Dock name="Figures">
      <dl class="headlines" aria-live="polite">
        {isRace && (
          <Figure id="minutes" name={isUnderWay ? "Minutes left" : "Mean minutes"}>
            {tenths(stats?.minutes)}
          </Figure>
        )}
        {isRace && (
          <Figure id="rounds" name={isUnderWay ? "Rounds left" : "Mean rounds"}>
            {decimal(stats?.race?.mean)}
          </Figure>
        )}
        <Figure id="fewest-rolls" name="Fewest rolls">
          {board?.rolls === null ? "None" : whole(board?.rolls)}
        </Figure>
        {!isRace && (
          <Figure id="mean" name="Mean turns">
            {log10 < 7 ? decimal(stats?.mean) : <Scientific log10={log10} />}
          </Figure>
        )}
        {!isRace && (
          <Figure id="median" name="Median turns">
            {whole(stats?.median)}
          </Figure>
        )}
      </dl>
      <div class="answers">
        {isTextFaulty && <p class="problem">There are no figures until the text is mended.</p>}
        <Picked />
        <p id="winning" class="figure" role="status">
          {stats?.race?.at.length ? describeLead(stats) : ""}
        </p>
        <Problem id="drag-problem" message={editing.problem} />
        <Problem id="settings-problem" message={draft?.problem && `this is not in force: ${draft.problem}`} />
        <Problem id="players-problem" message={stats?.problem} />
        <p id="dropped-jumps" class="warning" role="status">
          {draft?.leftOut}
        </p>
        <p id="traps" class="warning figure">
          {stats && stats.trapCount > 0 && describeTraps(stats)}
        </p>
        <Refusal id="board-refusal" fault={isTextFaulty ? undefined : fault} retry={() => analysis.retry()} />
      </div>
    </Dock>
  );
}

export function LengthCard(): VNode {
  const { stats } = analysis.outcome;
  const { seating } = analysis.last;
  const seats = stats?.seats ?? [];
  const at = { ...bound(store, "at"), change: (at: string, group: unknown) => store.set({ at, players: "" }, group) };
  const best = Math.max(...seats.map(([chance]) => chance), Number.MIN_VALUE);
  return (
    <div id="length" class="card">
      <h2>How long a game lasts</h2>
      <div class="row">
        <TextField id="players" class="check" to={bound(store, "players")} placeholder={String(seating?.players ?? 1)}>
          Players
        </TextField>
        <TextField
          id="seconds"
          class="check"
          to={bound(store, "secondsPerTurn")}
          inputMode="decimal"
          placeholder={String(seating?.secondsPerTurn ?? 10)}
        >
          Seconds a turn
        </TextField>
      </div>
      <TextField id="at" class="sentence" to={at} placeholder="10, 15 tells who is winning" inputMode="text">
        Tokens on
      </TextField>
      {stats?.chart && (
        <Svg
          id="chart"
          class="figure"
          role="img"
          aria-label="Chart of the length of a game"
          aria-describedby="spread"
          source={stats.chart}
        />
      )}
      <p id="spread" class="quiet figure">
        {stats && describeLength(stats)}
      </p>
      {seats.length > 0 && (
        <div>
          <h3>Who wins, in order of play</h3>
          <ol id="seats" class="figure">
            {seats.map(([chance, percent], index) => (
              <li>
                Seat {index + 1} <i style={{ "--share": chance / best }} />
                <b>{percent}</b>
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}

export function RouteCard(): VNode {
  const { board } = analysis.outcome;
  return (
    <div class="card">
      <h2>A quickest route</h2>
      <Route route={board?.route ?? []} rolls={board?.rolls} blocked={board?.blocked} />
    </div>
  );
}

export function JumpsCard(): VNode {
  return (
    <details id="jumps" class="card">
      <summary>
        <h2>What each jump does</h2>
      </summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Jump</th>
            <th scope="col">Uses by one token</th>
            <th scope="col">Turns added if removed</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {analysis.outcome.stats?.detail?.jumps.map(({ from, to, uses, meanChange }) => {
            const name = `${to > from ? "Ladder" : "Snake"} ${from} → ${to}`;
            return (
              <tr key={from}>
                <th scope="row">{name}</th>
                <td class="figure">{decimal(uses)}</td>
                <td class="figure">{`${meanChange && meanChange > 0 ? "+" : ""}${decimal(meanChange)}`}</td>
                <td>
                  <Button
                    class="small"
                    aria-label={`Remove ${name}`}
                    onClick={({ detail }) => detail < 2 && edit({ remove: from })}
                  >
                    ✕
                  </Button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </details>
  );
}

const whole = (value: number | null | undefined): string => (typeof value === "number" ? grouped(value) : "–");

function tenths(value: number | null | undefined): string {
  return typeof value === "number" && value < 1e6 ? value.toFixed(1) : decimal(value);
}

function describeLead({ seats }: LengthStats): string {
  return `Chances of winning: ${seats.map(([, percent], seat) => `${percent} for token ${seat + 1}`).join(", ")}.`;
}

function describeLength({ players, isRace, race, quantiles, mean, sd, minutes, notes }: LengthStats): string {
  const most = (race?.quantiles ?? quantiles).find(([chance]) => chance === 0.9)?.[1];
  const remarks = [];
  if (isRace) {
    if (race?.median)
      remarks.push(`With ${counted(players, "player")}, half of all games are won by round ${grouped(race.median)}.`);
    if (race && most) remarks.push(`Nine in ten are won by round ${grouped(most)}.`);
    if (mean !== null) remarks.push(`One token alone takes ${decimal(mean)} turns on average.`);
  } else {
    if (most) remarks.push(`For one token, nine games in ten end by turn ${grouped(most)}.`);
    if (sd) remarks.push(`The standard deviation is ${decimal(sd)} turns.`);
    if (minutes !== null) remarks.push(`A game takes ${tenths(minutes)} minutes on average.`);
  }
  return [...remarks, ...notes.map(({ message }) => sentence(message))].join(" ");
}

function describeTraps({ traps, trapCount, finishes, anyoneFinishes, players }: LengthStats): string {
  const names = traps.slice(0, MOST_NAMED_TRAPS).map((trap) => trap || "the start");
  const more = trapCount > MOST_NAMED_TRAPS ? ` or ${counted(trapCount - MOST_NAMED_TRAPS, "more square")}` : "";
  const race = anyoneFinishes ? `, and a game of ${players} players ends with a chance of ${anyoneFinishes}` : "";
  return `No token finishes from ${names.join(", ")}${more}. One token finishes with a chance of ${finishes}${race}.`;
}
