import type { Step } from './steps';
import { noTotals, type Totals } from './totals';

const MOST_NAMES = 200;
const LATEST_KEYS = 50;

type Counts = Map<string, { count: number }>;

const noCounts = (): Counts => new Map();

function count(counts: Counts, name: string): void {
  const known = counts.get(name);
  if (known) known.count++;
  else counts.set(name, { count: 1 });
}

/** What some entries add to one roll-up. */
export class Tally {
  lastSeq = 0;
  firstAt = Infinity;
  lastAt = -Infinity;
  private readonly sums = { calls: 0, offers: 0, model_requests: 0, errors: 0, cost_cents: 0 };
  private readonly counts = {
    verdicts: noCounts(),
    tools: noCounts(),
    models: noCounts(),
    subjects: noCounts(),
    stages: noCounts(),
  };
  private readonly keyIds = new Set<string>();
  private lastKeyId = '';

  add({ seq, at, kind, errors, cents, decision }: Step): void {
    const { sums, counts } = this;
    this.lastSeq = seq;
    this.firstAt = Math.min(this.firstAt, at);
    this.lastAt = Math.max(this.lastAt, at);
    sums.errors += errors;
    sums.cost_cents += cents;
    if (!kind) return;

    sums[kind]++;
    count(counts.subjects, decision.subject);
    count(counts.stages, decision.stage);
    if (decision.key_id !== this.lastKeyId) {
      this.keyIds.delete((this.lastKeyId = decision.key_id));
      this.keyIds.add(decision.key_id);
    }
    if (kind === 'offers') return;
    if (decision.model !== null) count(counts.models, decision.model);
    if (kind === 'model_requests') return;
    count(counts.verdicts, decision.verdict);
    count(counts.tools, decision.tool_name);
  }

  addedTo(totals = noTotals()): Totals {
    const { sums, counts, keyIds } = this;
    for (const kind of Object.keys(sums) as (keyof typeof sums)[]) totals[kind] += sums[kind];
    for (const kind of Object.keys(counts) as (keyof typeof counts)[]) {
      if (counts[kind].size === 0) continue;
      const all = new Map(totals[kind]);
      counts[kind].forEach(({ count }, name) => {
        if (all.has(name) || all.size < MOST_NAMES) all.set(name, (all.get(name) ?? 0) + count);
        else totals.names_cut = true;
      });
      totals[kind] = [...all];
    }
    totals.key_ids = [...totals.key_ids.filter((id) => !keyIds.has(id)), ...keyIds].slice(-LATEST_KEYS);
    return totals;
  }
}
