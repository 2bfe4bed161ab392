// A value that can be changed, and the changes undone.

const MOST_STEPS = 500;

export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

export class Timeline<T> implements Undoable {
  private readonly past: T[] = [];
  private future: T[] = [];
  private lastGroup: unknown;
  private updates: Promise<unknown> = Promise.resolve();
  /** Counts the changes that make waiting updates pointless. */
  private jumps = 0;

  constructor(
    private current: T,
    private readonly onChange: () => void,
  ) {}

  get value(): T {
    return this.current;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same `group` are undone as one. */
  set(value: T, group?: unknown): void {
    this.jumps++;
    this.record(value, group);
  }

  /** Starts afresh from `value`, with nothing to undo. */
  reset(value: T): void {
    this.past.length = this.future.length = 0;
    this.current = value;
  }

  /** Waits for earlier updates, and is dropped if the value is set or undone meanwhile. */
  update(change: (value: T) => Promise<T>, group?: unknown): Promise<void> {
    const jumps = this.jumps;
    const done = this.updates.then(async () => {
      if (jumps !== this.jumps) return;
      const value = await change(this.current);
      if (jumps === this.jumps) this.record(value, group);
    });
    this.updates = done.catch(() => undefined);
    return done;
  }

  /** Resolves once the updates so far are done. */
  async settled(): Promise<void> {
    await this.updates;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private record(value: T, group: unknown): void {
    if (value === this.current) return;
    if (group === undefined || group !== this.lastGroup) this.past.push(this.current);
    if (this.past.length > MOST_STEPS) this.past.shift();
    [this.current, this.future, this.lastGroup] = [value, [], group];
    this.onChange();
  }

  private step(from: T[], to: T[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.current);
    [this.current, this.lastGroup] = [value, undefined];
    this.jumps++;
    this.onChange();
  }
}
