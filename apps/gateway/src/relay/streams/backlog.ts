/** A call's place in the stream. */
export interface Slot {
  /** `true` releases its own frames, and text stands in for them. Undefined until it is judged. */
  outcome?: true | string[];
}

/** Keeps back a call's frames, and those behind it, since clients place blocks in the order they come. */
export class Backlog {
  private entries: { raw: string; slot: Slot | undefined }[] = [];

  constructor(private readonly emit: (raw: string) => void) {}

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  add(raw: string, slot?: Slot): void {
    if (slot || !this.isEmpty) this.entries.push({ raw, slot });
    else this.emit(raw);
  }

  settle(slot: Slot, outcome: true | string[]): void {
    slot.outcome = outcome;
    const waiting = this.entries.findIndex((entry) => entry.slot && !entry.slot.outcome);
    for (const { raw, slot: owner } of this.entries.splice(0, waiting < 0 ? Infinity : waiting)) {
      if (Array.isArray(owner?.outcome)) owner.outcome.splice(0).forEach((stand) => this.emit(stand));
      else this.emit(raw);
    }
  }
}
