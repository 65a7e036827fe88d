import type { Hold, Ruling } from '@toolwarden/contracts';
import type { Reading } from '../reading/read-call';
import { type Say, stops } from '../walk';
import { type Footprint, type RefusedAction, type RunState, withRefusals } from './run-state';
import type { RunView } from './run-view';

export interface RunChange {
  footprint: Footprint;
  /** The actions that this ruling refuses. */
  refusals: RefusedAction[];
  /** The state if the ruling stands. */
  next: RunState;
  /** The state if the call runs, as a held one may. */
  ifApproved: RunState;
}

/** A cap refuses no effect, and a denied workaround must not spread its refusal to others. */
const isRefusal = (say: Say | undefined) =>
  say !== undefined && stops(say) && say.code !== 'cost_cap' && (say.code !== 'after_denial' || !!say.hold);

/** Undefined for a call that neither looked at the state nor would change it. */
export function runChangeOf(
  run: RunView,
  { call, actions }: Reading,
  says: Say[],
  { allowed, shadow_verdict }: Ruling,
  hold: Hold | undefined,
): RunChange | undefined {
  if (call.stage === 'inbound') return undefined;
  const refused = actions.filter((_action, index) => isRefusal(says[index]));
  const isShadow = shadow_verdict && true;
  const refusals = run
    .refusalsOf(refused)
    .map((each) => ({ ...each, reviewers: hold?.terms.reviewers, isShadow }));
  const footprint = run.footprint(actions);
  const leavesTrace = (allowed || hold) && (footprint.cents !== undefined || footprint.refusals.length > 0);
  if (!run.wasRead && !leavesTrace && refusals.length === 0) return undefined;

  const ifApproved = run.afterRunning(footprint);
  return { footprint, refusals, ifApproved, next: withRefusals(allowed ? ifApproved : run.state, refusals) };
}
