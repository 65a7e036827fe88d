/** Something of which a door has only so much. No owner gets more than is left for the others. */
export class Shares {
  private readonly held = new Map<string, number>();
  private free: number;

  constructor(capacity: number) {
    this.free = capacity;
  }

  /** Gives the cause if it cannot be had. `own` is what the same request holds already. */
  take(owner: string, amount: number, own = 0): 'overload' | 'workspace_share' | undefined {
    const held = this.held.get(owner) ?? 0;
    if (held > own && held + amount > this.free) return 'workspace_share';
    if (amount > this.free) return 'overload';
    this.held.set(owner, held + amount);
    this.free -= amount;
    return undefined;
  }

  giveBack(owner: string, amount: number): void {
    const held = (this.held.get(owner) ?? 0) - amount;
    if (held > 0) this.held.set(owner, held);
    else this.held.delete(owner);
    this.free += amount;
  }
}
