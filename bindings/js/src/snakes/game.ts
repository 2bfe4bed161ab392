import { optional } from "../convert.js";
import { type Limits, within } from "../host.js";
import { type Note, toNotes } from "../messages.js";
import * as native from "../native/native.js";
import * as results from "../results/snakes.js";
import { Made, type Source, only, readFrom } from "../values.js";

export type GameOptions = native.BoardReading & native.RuleOptions;

/** The length of one token's game, in turns. That of several players' is in `race`. */
export interface Stats extends results.Stats {
  /** Why figures were left out, and what would free a trap. */
  notes: Note[];
}

/** A board with its rules. It never changes: the `with` methods give a new one. */
export class Game {
  /** The last square. */
  readonly squares: number;
  /** The squares in a row, if the board says. */
  readonly columns: number | null;
  readonly title: string | null;
  /** How many play, and how long each turn takes, if the board says. */
  readonly players: number | null;
  readonly secondsPerTurn: number | null;
  readonly rules: Readonly<results.Rules>;
  /** The rules in sentences, for players. */
  readonly caption: string;
  /** What was skipped or taken by default in reading the board. */
  readonly notes: Note[];
  readonly #saved: string;

  /**
   * `board` is a LeetCode matrix, an array or `Map` of jumps, the stored format, text or bytes in any form that the
   * command reads, or the name `"classic"`.
   */
  constructor(board: Source, options: GameOptions = {}) {
    const { games, notes } =
      board instanceof Made
        ? { games: [board.value as native.GameData], notes: "[]" }
        : readGames(board, options, true);
    const data = only(games);
    this.squares = data.squares;
    this.columns = data.columns;
    this.title = data.title;
    this.players = data.players;
    this.secondsPerTurn = data.seconds_per_turn;
    this.rules = results.toRules(JSON.parse(data.rules));
    this.caption = data.caption;
    this.notes = toNotes(notes);
    this.#saved = data.saved;
  }

  get jumps(): native.Jump[] {
    return native.boardJumps(this.#saved);
  }

  /** The squares as they are drawn, top row first, with `null` for a gap in the top row. */
  rows(): (number | null)[][] {
    return native.boardRows(this.#saved);
  }

  /** The fewest rolls that reach the last square, or `null` if no rolls do. */
  fewestRolls(limits: Limits = {}): number | null {
    return within(limits, () => native.fewestRolls(this.#saved) ?? null);
  }

  /** A route with the fewest rolls, or what blocks the way. */
  solve(limits: Limits = {}): results.Solution {
    return within(limits, () => results.toSolution(native.solve(this.#saved)));
  }

  /** What `roll` does to a token on `square`. It is `null` if the token does not move. */
  play(square: number, roll: number): results.Move | null {
    return optional(native.playRoll(this.#saved, { square, roll }), results.toMove);
  }

  /** Whether a player who rolls `roll` rolls again in the same turn. Under `doubles`, look at the faces too. */
  earnsAnother(roll: number): boolean {
    return native.earnsAnother(this.#saved, roll);
  }

  /** How long the game lasts. */
  stats(options: native.StatsOptions & Limits = {}): Stats {
    const [stats, notes] = within(options, (others) => native.stats(this.#saved, others));
    return { ...results.toStats(stats), notes: toNotes(notes) };
  }

  /** One table of figures, with a header row. */
  toCsv(table: native.Table, options: Pick<native.StatsOptions, "players" | "at" | "work"> & Limits = {}): string {
    return within(options, (others) => native.statsTable(this.#saved, table, others));
  }

  /** A bar chart of the game's length, or with several `players` of the race's. Its root has the class `length-chart`. */
  toChartSvg(options: Pick<native.StatsOptions, "players" | "at" | "work"> & Limits = {}): string {
    return within(options, (others) => native.drawChart(this.#saved, others));
  }

  toSvg(options: native.PictureOptions & Limits = {}): string {
    return within(options, (others) => native.drawBoard(this.#saved, others));
  }

  /** The jump that starts on `square`, or else one that ends there. */
  jumpTouching(square: number): native.Jump | null {
    return native.jumpTouching(this.#saved, square) ?? null;
  }

  /** The game with another size, title, players or rules. */
  with({ squares, columns, title, players, secondsPerTurn, ...rules }: native.BoardChanges & native.RuleOptions): Game {
    return madeGame(native.changeBoard(this.#saved, { squares, columns, title, players, secondsPerTurn }, rules));
  }

  withJump(from: number, to: number): Game {
    return madeGame(native.editJumps(this.#saved, { add: [from, to] }));
  }

  withoutJump(from: number): Game {
    return madeGame(native.editJumps(this.#saved, { remove: from }));
  }

  /** The game in which the end of a jump that lies on `square` lies on `target`. */
  withJumpEndMoved(square: number, target: number): Game {
    return madeGame(native.editJumps(this.#saved, { moveEnd: [square, target] }));
  }

  /** The stored format, which the constructor, the command and every later version read. */
  toJSON(): object {
    return JSON.parse(this.#saved) as object;
  }
}

export function madeGame(data: native.GameData): Game {
  return new Game(new Made(data));
}

export function readGames(
  source: Source,
  { format, squares, ...rules }: GameOptions,
  mustBeOne: boolean,
): native.GamesRead {
  return readFrom(source, (bytes) => native.readBoards(bytes, { format, squares }, rules, mustBeOne));
}
