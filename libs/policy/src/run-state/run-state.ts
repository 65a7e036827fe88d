// Run state is a stored format. Nothing here changes a state in place.
import { type Call, type Effect, LIMITS, type Stage } from '@toolwarden/contracts';
import type { Policy } from '../schema/policy';
import type { Progress } from './sequence';

export interface RefusedAction {
  /** Digests: of the whole call, and of the tool with the command. */
  call: string;
  road: string;
  effects: Effect[];
  at: number;
  /** Set while only an approval stands in its way. */
  reviewers?: number | undefined;
  isShadow?: boolean | undefined;
}

export interface RunState {
  spend?: { since: number; cents: Partial<Record<Stage, number>> };
  sequences?: Record<string, Progress>;
  refusals?: RefusedAction[];
}

/** Which calls share a state, and for how long it counts. */
export interface StateScope {
  name: string;
  memoryMs?: number;
  keepsSpend: boolean;
}

/** What an allowed call leaves behind, for its outcome to correct. */
export interface Footprint {
  scope: StateScope;
  stage: Stage;
  at: number;
  /** Undefined where no spend is kept. */
  cents: number | undefined;
  /** Its actions, should they fail for want of permission. */
  refusals: RefusedAction[];
}

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const KEPT_REFUSALS = 32;

export function scopeOf(stateScope: Policy['state_scope'], call: Call, subject = ''): StateScope {
  const named = (...parts: string[]) => JSON.stringify(parts);
  if (stateScope === 'workspace') return { name: named('workspace'), memoryMs: DAY_MS, keepsSpend: true };
  if (stateScope === 'subject')
    return { name: named('subject', subject), memoryMs: DAY_MS, keepsSpend: true };
  const run = call.run_id ?? call.session_id;
  if (run === undefined) return { name: named('no run', subject), memoryMs: HOUR_MS, keepsSpend: false };
  return { name: named('run', subject, run), keepsSpend: true };
}

/** Without what has lapsed. */
export function asOf(state: RunState, { memoryMs }: StateScope, now: number): RunState {
  if (memoryMs === undefined) return state;
  const counts = (at: number) => now - at < memoryMs;
  const sequences = Object.entries(state.sequences ?? {})
    .map(([key, progress]) => [key, progress.filter(counts)] as const)
    .filter(([, progress]) => progress.length > 0);
  return {
    spend: state.spend && counts(state.spend.since) ? state.spend : undefined,
    sequences: Object.fromEntries(sequences),
    refusals: state.refusals?.filter(({ at }) => counts(at)),
  };
}

/** So that ten calls of 0.1 make exactly 1. */
export const sumOf = (...cents: number[]): number =>
  Number(
    Math.min(
      cents.reduce((sum, each) => sum + each, 0),
      Number.MAX_VALUE / 2,
    ).toPrecision(14),
  );

/** Negative cents give back what was charged at `at`, unless a new day has begun since. */
export function withSpend(state: RunState, { stage, at }: Footprint, cents: number): RunState {
  if (cents === 0 || (cents < 0 && (state.spend?.since ?? Infinity) > at)) return state;
  const { since = at, cents: spent = {} } = state.spend ?? {};
  const total = Math.min(Math.max(0, sumOf(spent[stage] ?? 0, cents)), 2 * LIMITS.amount);
  return { ...state, spend: { since, cents: { ...spent, [stage]: total } } };
}

export function withRefusals(state: RunState, added: RefusedAction[]): RunState {
  if (added.length === 0) return state;
  const byAction = new Map(
    [...(state.refusals ?? []), ...added].map((each) => [each.call + each.road, each]),
  );
  const all = [...byAction.values()];
  if (all.length <= KEPT_REFUSALS) return { ...state, refusals: all };

  // The oldest become one that no call is the same as, so that a flood of refusals washes none away.
  const oldest = all.splice(0, all.length - KEPT_REFUSALS + 1);
  const merged: RefusedAction = {
    call: '',
    road: '',
    effects: [...new Set(oldest.flatMap(({ effects }) => effects))],
    at: oldest.reduce((latest, { at }) => Math.max(latest, at), 0),
    reviewers: oldest.reduce((most, { reviewers = 1 }) => Math.max(most, reviewers), 1),
    isShadow: oldest.every(({ isShadow }) => isShadow) || undefined,
  };
  return { ...state, refusals: [merged, ...all] };
}

export function afterOutcome(
  state: RunState,
  footprint: Footprint,
  { cost_cents, error_kind }: { cost_cents?: number | undefined; error_kind?: string | undefined },
  now: number,
): RunState {
  const { scope, cents, refusals } = footprint;
  let next = asOf(state, scope, now);
  if (cents !== undefined && cost_cents !== undefined) next = withSpend(next, footprint, cost_cents - cents);
  return error_kind === 'permission'
    ? withRefusals(
        next,
        refusals.map((each) => ({ ...each, at: now })),
      )
    : next;
}
