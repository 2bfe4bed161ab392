import type { Link } from "./address.ts";
import type { Undoable } from "./timeline.ts";

/** One of the page's tabs. */
export interface View {
  /** The id of its section. */
  readonly name: string;
  readonly timeline: Undoable;
  /** Works out and shows its current state. */
  refresh(): void;
  /** Takes a file that was dropped on the page. */
  load?(file: File): void;
}

/** What a view asks of the page around it. */
export interface Shell {
  /** Records the state that is on show. */
  publish(link: Link): void;
  /** Goes to the tab for `link`, and shows its input. */
  follow(link: Link): void;
}
