export const EVERYTHING = '*';
const MOST_NAMES = 32;

/** Follows the tests of a `find` expression, to tell which names reach each point in it. */
export class Selection {
  /** Empty while everything passes. */
  private names: string[] = [];
  private alternatives: string[] = [];
  private readonly groups: { names: string[]; alternatives: string[]; isNegated: boolean }[] = [];
  isPruned = false;

  narrow(names: string[]): void {
    if (!names.includes(EVERYTHING)) this.names = Selection.fewest([...this.names, ...names]);
  }

  or(): void {
    if (!this.isPruned) this.alternatives = this.inAnyBranch();
    [this.names, this.isPruned] = [[], false];
  }

  open(isNegated: boolean): void {
    if (this.groups.push({ names: this.names, alternatives: this.alternatives, isNegated }) > MOST_NAMES) {
      throw new RangeError('nested too deeply');
    }
    [this.names, this.alternatives] = [[], []];
  }

  close(): void {
    const [inGroup, outer] = [this.inAnyBranch(), this.groups.pop()];
    if (!outer) return;
    ({ names: this.names, alternatives: this.alternatives } = outer);
    if (!outer.isNegated) this.narrow(inGroup);
  }

  /** The names that get as far as here. */
  here(): string[] {
    const names = [...this.groups.flatMap((group) => group.names), ...this.names];
    return names.length > 0 ? names : [EVERYTHING];
  }

  inAnyBranch(): string[] {
    return Selection.fewest([...this.alternatives, ...(this.names.length > 0 ? this.names : [EVERYTHING])]);
  }

  /** Past a bound, any name may be among them. */
  private static fewest(names: string[]): string[] {
    const distinct = [...new Set(names)];
    return distinct.length <= MOST_NAMES ? distinct : [EVERYTHING];
  }
}
