import { type Footprint, type RunState, withoutSpend } from '@toolwarden/policy';

/** A stored format. */
export interface StoredRun {
  state: RunState;
  /** While `approvals` is asked about calls: those, and the state as it would be if it admitted them all. */
  open?: { calls: Record<string, Footprint>; assumed: RunState } | undefined;
}

// Longer than `approvals` is waited for. After it, the replica that asked is taken for dead.
const OPEN_MS = 12_000;

/** A run's state and the notes beside it, for one change. */
export class Draft {
  readonly written = new Map<string, [value: string, keptMs: number]>();

  constructor(
    readonly run: StoredRun,
    private readonly notes: Map<string, string | null | undefined>,
  ) {
    for (const [id, { at }] of Object.entries(run.open?.calls ?? {}))
      if (Date.now() - at > OPEN_MS) this.close(id);
  }

  get state(): RunState {
    return this.run.state;
  }

  get assumed(): RunState | undefined {
    return this.run.open?.assumed;
  }

  update(change: (state: RunState) => RunState): void {
    const { run } = this;
    if (run.open) run.open.assumed = change(run.open.assumed);
    run.state = change(run.state);
  }

  open(id: string, footprint: Footprint, assumed: RunState): void {
    this.run.open = { calls: { ...this.run.open?.calls, [id]: footprint }, assumed };
  }

  /** A step cannot be taken back, so it stays assumed until no call is open. */
  close(id: string): void {
    const { [id]: footprint, ...calls } = this.run.open?.calls ?? {};
    if (!footprint || !this.assumed) return;
    this.run.open =
      Object.keys(calls).length > 0 ? { calls, assumed: withoutSpend(this.assumed, footprint) } : undefined;
  }

  /** Only of the keys that the change named. */
  read<Note>(key: string | undefined): Note | undefined {
    const text = key && (this.written.get(key)?.[0] ?? this.notes.get(key));
    return text ? (JSON.parse(text) as Note) : undefined;
  }

  write(key: string, note: object, keptMs: number): void {
    this.written.set(key, [JSON.stringify(note), keptMs]);
  }

  delete(key: string): void {
    this.written.set(key, ['', 0]);
  }
}
