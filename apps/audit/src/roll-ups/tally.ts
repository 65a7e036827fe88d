import type { Step } from './steps';
import type { Totals } from './totals';

const MOST_NAMES = 200;
const LATEST_KEYS = 50;
const COUNTED = ['verdicts', 'tools', 'models', 'subjects', 'stages'] as const;

type Counts = Map<string, { count: number }>;

/** One roll-up while entries are added to it. The times are of those entries alone. */
export class Tally {
  lastSeq = 0;
  firstAt = Infinity;
  lastAt = -Infinity;
  private readonly sums = { calls: 0, offers: 0, model_requests: 0, errors: 0, cost_cents: 0 };
  private readonly counts = Object.fromEntries(COUNTED.map((kind) => [kind, new Map()])) as Record<
    (typeof COUNTED)[number],
    Counts
  >;
  private readonly keyIds = new Set<string>();
  private lastKeyId = '';
  private namesCut = false;

  constructor(stored?: Totals) {
    if (!stored) return;
    const { calls, offers, model_requests, errors, cost_cents, key_ids, names_cut } = stored;
    this.sums = { calls, offers, model_requests, errors, cost_cents };
    for (const kind of COUNTED)
      for (const [name, count] of stored[kind]) this.counts[kind].set(name, { count });
    for (const keyId of key_ids) this.keyIds.add(keyId);
    this.namesCut = names_cut;
  }

  add({ seq, at, kind, errors, cents, decision }: Step): void {
    const { sums, counts } = this;
    this.lastSeq = seq;
    this.firstAt = Math.min(this.firstAt, at);
    this.lastAt = Math.max(this.lastAt, at);
    sums.errors += errors;
    sums.cost_cents += cents;
    if (!kind) return;

    sums[kind]++;
    this.count(counts.subjects, decision.subject);
    this.count(counts.stages, decision.stage);
    if (decision.key_id !== this.lastKeyId) {
      this.keyIds.delete((this.lastKeyId = decision.key_id));
      this.keyIds.add(decision.key_id);
    }
    if (kind === 'offers') return;
    if (decision.model !== null) this.count(counts.models, decision.model);
    if (kind === 'model_requests') return;
    this.count(counts.verdicts, decision.verdict);
    this.count(counts.tools, decision.tool_name);
  }

  get totals(): Totals {
    const pairs = (counts: Counts) => [...counts].map(([name, { count }]): [string, number] => [name, count]);
    const { verdicts, tools, models, subjects, stages } = this.counts;
    return {
      ...this.sums,
      verdicts: pairs(verdicts),
      tools: pairs(tools),
      models: pairs(models),
      subjects: pairs(subjects),
      stages: pairs(stages),
      key_ids: [...this.keyIds].slice(-LATEST_KEYS),
      names_cut: this.namesCut,
    };
  }

  private count(counts: Counts, name: string): void {
    const known = counts.get(name);
    if (known) known.count++;
    else if (counts.size < MOST_NAMES) counts.set(name, { count: 1 });
    else this.namesCut = true;
  }
}
