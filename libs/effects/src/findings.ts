import type { Effect } from '@toolwarden/contracts';

/** What has been learnt so far about one command or path. */
export class Findings {
  readonly effects: Effect[] = [];
  hosts?: Set<string | null>;

  add(...effects: readonly Effect[]): void {
    for (const effect of effects) if (!this.effects.includes(effect)) this.effects.push(effect);
  }

  addHost(host: string | null): void {
    (this.hosts ??= new Set()).add(host);
  }

  include(other: Findings): void {
    this.add(...other.effects);
    for (const host of other.hosts ?? []) this.addHost(host);
  }
}
