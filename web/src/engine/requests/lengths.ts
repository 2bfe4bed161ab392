// The requests about how long a game of Snakes and Ladders lasts: its figures, their tables, and designs.

import { BoardmathError, type Limits, percent, snakes } from "boardmath/slim";

import { MOST_SHOWN_SQUARES, gameIn, gamesToEdit, written } from "./board-source.ts";
import { decimal, seed, wholeOrEmpty } from "./form.ts";
import { Refusal, type Remark, remarks, toFault } from "./messages.ts";
import { type PlayerSettings, SECONDS_PER_TURN, type Seating, seatingAt } from "./seating.ts";
import { shown } from "./source.ts";

/** Enough for any board that people play, and for three tokens that bump on the classic one. */
const WORK = 200_000_000;

export interface LengthStats extends Pick<
  snakes.Stats,
  "mean" | "meanLog10" | "sd" | "median" | "quantiles" | "traps" | "detail" | "race"
> {
  players: number;
  /** Whether the race is shown, rather than one token's game from the start. */
  isRace: boolean;
  /** What is wrong with the players' fields, or with their race. The figures are then for one token. */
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

/** `null` if a field has a slip, which the figures then name. */
export function seating(settings: PlayerSettings): Seating | null {
  try {
    return seatingAt(gameIn(settings.source), settings);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The board as a file, with its players unless they are the default. */
export function store(settings: PlayerSettings): string {
  const game = gameIn(settings.source);
  const { players, secondsPerTurn } = seatingAt(game, settings);
  const isDefault = players === 1 && secondsPerTurn === SECONDS_PER_TURN;
  const kept = isDefault ? { players: null, secondsPerTurn: null } : { players, secondsPerTurn };
  return `${JSON.stringify(game.with(kept))}\n`;
}

/** A slip in the players' fields, or a race that is too large, does not hold up the other figures. */
export function lengthStats(settings: PlayerSettings, limits: Limits): LengthStats {
  const game = gameIn(settings.source);
  try {
    return figuresOf(game, seatingAt(game, settings), limits);
  } catch (error) {
    const alone = figuresOf(game, { players: 1, secondsPerTurn: 1, at: [] }, limits);
    return { ...alone, minutes: null, problem: toFault(error).message };
  }
}

function figuresOf(game: snakes.Game, seating: Seating, limits: Limits): LengthStats {
  const stats = game.stats({ ...seating, detail: game.squares <= MOST_SHOWN_SQUARES, work: WORK, ...limits });
  const { mean, meanLog10, sd, median, quantiles, detail } = stats;
  const { players } = seating;
  const isRace = players > 1 || seating.at.length > 0;
  return {
    ...{ mean, meanLog10, sd, median, quantiles, detail, players, isRace, problem: null },
    race: isRace ? stats.race : null,
    minutes: stats.race?.minutes ?? null,
    chart: chartIfAny(game, seating, limits),
    seats: isRace ? (stats.seatOdds ?? []).map((chance) => [chance, percent(chance, 2)]) : [],
    finishes: percent(stats.finishProbability, 2),
    anyoneFinishes: players > 1 && stats.race ? percent(stats.race.finishProbability, 2) : null,
    trapCount: stats.traps.length,
    traps: stats.traps.slice(0, MOST_SHOWN_SQUARES),
    notes: remarks(stats.notes),
  };
}

export function chart(settings: PlayerSettings, limits: Limits): string {
  const game = gameIn(settings.source);
  return game.toChartSvg({ ...seatingAt(game, settings), work: WORK, ...limits });
}

export function csv({ table, ...settings }: PlayerSettings & { table: Table }, limits: Limits): string {
  const game = gameIn(settings.source);
  const { players, at } = seatingAt(game, settings);
  // One token from the start needs no columns for a race.
  const race = { players: players > 1 ? players : null, at, work: WORK };
  return game.with({ players: null, secondsPerTurn: null }).toCsv(table, { ...race, ...limits });
}

/** The new board takes the place of the one on show, with its size and rules. */
export function design(request: DesignRequest, limits: Limits): Designed {
  const games = gamesToEdit(request.source.text);
  const before = shown(request.source, games);
  const { squares, columns, rules, title } = before;
  const length = decimal("Length", request.length);
  const drawn = seed(request.seed);
  const { game, ...figures } = snakes.design({
    ...(request.unit === "turns" ? { mean: length } : { minutes: length, ...paceOf(seatingAt(before, request)) }),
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

const paceOf = ({ players, secondsPerTurn }: Seating): Omit<Seating, "at"> => ({ players, secondsPerTurn });

/** Where there is none, the notes of the figures say why. */
function chartIfAny(game: snakes.Game, seating: Seating, limits: Limits): string | null {
  try {
    return game.toChartSvg({ ...seating, work: WORK, ...limits });
  } catch (error) {
    if (error instanceof BoardmathError) return null;
    throw error;
  }
}
