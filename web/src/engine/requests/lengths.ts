// The requests about how long a game of Snakes and Ladders lasts: its figures, their tables, and designs.

import { BoardmathError, type Limits, percent, snakes } from "boardmath/slim";

import { MOST_SHOWN_SQUARES, gameIn, gamesToEdit, written } from "./board-source.ts";
import { decimal, seed, whole, wholeOrEmpty } from "./form.ts";
import { Refusal, type Remark, remarks } from "./messages.ts";
import { type Source, shown } from "./source.ts";

/** Enough for any board that people play, and over within a second. */
const WORK = 100_000_000;
const MOST_PLAYERS = 100;

/** A board, and the fields that say who plays it. */
export interface PlayerSettings {
  source: Source;
  players: string;
  secondsPerTurn: string;
}

export interface LengthStats extends Pick<
  snakes.Stats,
  "mean" | "meanLog10" | "sd" | "median" | "quantiles" | "traps" | "detail" | "race"
> {
  players: number;
  /** What is wrong with the players' fields. The figures are then for one token. */
  problem: string | null;
  minutes: number | null;
  chart: string | null;
  seats: (readonly [chance: number, percent: string])[];
  /** In per cent, the chances that one token finishes and that anyone does. */
  finishes: string;
  anyoneFinishes: string | null;
  trapCount: number;
  notes: Remark[];
}

export interface DesignRequest extends PlayerSettings {
  length: string;
  /** `minutes` for all the players, or `turns` for one token. */
  unit: string;
  ladders: string;
  snakes: string;
  seed: string;
}

export interface Designed extends Omit<snakes.Design, "game"> {
  text: string;
  seed: string;
}

export type Table = Parameters<snakes.Game["toCsv"]>[0];

export function lengthStats(settings: PlayerSettings, limits: Limits): LengthStats {
  const game = gameIn(settings.source);
  const { players, secondsPerTurn, problem } = paceOrProblem(settings);
  const stats = game.stats({ players, detail: game.squares <= MOST_SHOWN_SQUARES, work: WORK, ...limits });
  const { mean, meanLog10, sd, median, quantiles, detail, meanMoves } = stats;
  return {
    ...{ mean, meanLog10, sd, median, quantiles, detail, players, problem },
    race: players > 1 ? stats.race : null,
    minutes: meanMoves === null || problem ? null : (meanMoves * secondsPerTurn) / 60,
    chart: chartIfAny(game, players, limits),
    seats: players > 1 ? (stats.seatOdds ?? []).map((chance) => [chance, percent(chance, 2)]) : [],
    finishes: percent(stats.finishProbability, 2),
    anyoneFinishes: players > 1 && stats.race ? percent(stats.race.finishProbability, 2) : null,
    trapCount: stats.traps.length,
    traps: stats.traps.slice(0, MOST_SHOWN_SQUARES),
    notes: remarks(stats.notes),
  };
}

export function chart(settings: PlayerSettings, limits: Limits): string {
  return gameIn(settings.source).toChartSvg({ players: several(pace(settings).players), work: WORK, ...limits });
}

export function csv({ table, ...settings }: PlayerSettings & { table: Table }, limits: Limits): string {
  return gameIn(settings.source).toCsv(table, { players: several(pace(settings).players), work: WORK, ...limits });
}

/** The new board takes the place of the one on show, with its size and rules. */
export function design(request: DesignRequest, limits: Limits): Designed {
  const games = gamesToEdit(request.source.text);
  const { squares, columns, rules, title } = shown(request.source, games);
  const length = decimal("Length", request.length);
  const drawn = seed(request.seed);
  const { game, ...figures } = snakes.design({
    ...(request.unit === "turns" ? { mean: length } : { minutes: length, ...pace(request) }),
    ladders: wholeOrEmpty("Ladders", request.ladders),
    snakes: wholeOrEmpty("Snakes", request.snakes),
    ...{ squares, columns, seed: drawn },
    ...rules,
    ...limits,
  });
  const isOwnTitle = title !== null && snakes.builtIn().every((name) => new snakes.Game(name).title !== title);
  const text = written(request.source, games, isOwnTitle ? game.with({ title }) : game);
  return { ...figures, text, seed: String(drawn) };
}

function pace(settings: PlayerSettings): { players: number; secondsPerTurn: number } {
  const players = whole("Players", settings.players);
  if (players < 1 || players > MOST_PLAYERS) throw new Refusal(`give 1 to ${MOST_PLAYERS} players`);
  return { players, secondsPerTurn: decimal("Seconds a turn", settings.secondsPerTurn) };
}

/** A slip in one of these fields does not hold up the other figures. */
function paceOrProblem(settings: PlayerSettings): ReturnType<typeof pace> & { problem: string | null } {
  try {
    return { ...pace(settings), problem: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { players: 1, secondsPerTurn: 0, problem: error.message };
  }
}

function several(players: number): number | null {
  return players > 1 ? players : null;
}

/** Where there is none, the notes of the figures say why. */
function chartIfAny(game: snakes.Game, players: number, limits: Limits): string | null {
  try {
    return game.toChartSvg({ players: several(players), work: WORK, ...limits });
  } catch (error) {
    if (error instanceof BoardmathError) return null;
    throw error;
  }
}
