/** Pairs, since an agent may name a tool `__proto__`. */
type Counts = [name: string, count: number][];

/** A stored format. */
export interface Totals {
  calls: number;
  offers: number;
  model_requests: number;
  errors: number;
  cost_cents: number;
  verdicts: Counts;
  tools: Counts;
  models: Counts;
  subjects: Counts;
  stages: Counts;
  key_ids: string[];
  names_cut: boolean;
}

export const noTotals = (): Totals => ({
  calls: 0,
  offers: 0,
  model_requests: 0,
  errors: 0,
  cost_cents: 0,
  verdicts: [],
  tools: [],
  models: [],
  subjects: [],
  stages: [],
  key_ids: [],
  names_cut: false,
});
