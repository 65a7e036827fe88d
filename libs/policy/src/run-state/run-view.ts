import { type Call, digestOf, type Stage } from '@toolwarden/contracts';
import type { Action } from '@toolwarden/effects';
import type { CompiledPolicy } from '../compile';
import {
  asOf,
  type Footprint,
  type RefusedAction,
  type RunState,
  scopeOf,
  type StateScope,
  sumOf,
  withRefusals,
  withSpend,
} from './run-state';
import type { Progress, Sequence } from './sequence';

const shortDigestOf = (value: unknown) => digestOf(value).slice(-24);

/** One call's view of its run. It notes whether the state was needed, so that other calls need not fetch it. */
export class RunView {
  wasRead = false;
  private moved: Record<string, Progress> | undefined;
  private current: RunState | undefined;
  private callDigest: string | undefined;

  constructor(
    private readonly policy: CompiledPolicy,
    private readonly call: Call,
    private readonly subject: string | undefined,
    private readonly stored: RunState,
    private readonly now: number,
  ) {}

  get scope(): StateScope {
    return scopeOf(this.policy.stateScope, this.call, this.subject);
  }

  get state(): RunState {
    this.wasRead = true;
    return (this.current ??= asOf(this.stored, this.scope, this.now));
  }

  private get digest(): string {
    const { tool_name, arguments: given, target = null, destination = null, cwd = null } = this.call;
    return (this.callDigest ??= shortDigestOf([tool_name, given, target, destination, cwd]));
  }

  /** On one stage, for a cap that is pinned to it. */
  spent(stage: Stage | undefined): number {
    const cents = this.scope.keepsSpend ? (this.state.spend?.cents ?? {}) : {};
    return stage ? (cents[stage] ?? 0) : sumOf(...Object.values(cents));
  }

  isCompletedBy(sequence: Sequence, action: Action): boolean {
    return sequence.mayEndWith(this.call, action) && this.after(sequence, action).isComplete;
  }

  /** For the call's later actions, and for later calls if this one runs. */
  noteMade(action: Action): void {
    if (this.call.stage === 'inbound') return;
    for (const sequence of this.policy.sequences)
      if (sequence.isMovedBy(this.call, action))
        (this.moved ??= {})[sequence.key] = this.after(sequence, action).progress;
  }

  /** Earlier refusals that this action would get around. */
  refusalsOfOtherRoads(action: Action): RefusedAction[] {
    if (action.effects.length === 0) return [];
    const alike = (this.state.refusals ?? []).filter(
      ({ effects, isShadow }) =>
        (!isShadow || this.policy.shadowMode) && effects.some((each) => action.effects.includes(each)),
    );
    const road = alike.length > 0 && this.roadOf(action);
    return alike.filter((refused) => refused.road !== road && refused.call !== this.digest);
  }

  refusalsOf(actions: Action[]): RefusedAction[] {
    if (this.policy.afterDenial === 'none') return [];
    return actions
      .filter(({ effects }) => effects.length > 0)
      .map((action) => ({
        call: this.digest,
        road: this.roadOf(action),
        effects: action.effects,
        at: this.now,
      }));
  }

  footprint(actions: Action[]): Footprint {
    const { scope, call } = this;
    const cents = this.policy.hasCaps && scope.keepsSpend ? (call.cost_cents ?? 0) : undefined;
    const refusals = withRefusals({}, this.refusalsOf(actions)).refusals ?? [];
    return { scope, stage: call.stage, at: this.now, cents, refusals };
  }

  /** The state once the call has run. Its approval, if it waited for one, is no refusal any more. */
  afterRunning(footprint: Footprint): RunState {
    const { state, moved } = this;
    const refusals = state.refusals?.filter(({ call, reviewers }) => !reviewers || call !== this.digest);
    const next = {
      ...state,
      refusals,
      sequences: moved ? { ...state.sequences, ...moved } : state.sequences,
    };
    return withSpend(next, footprint, footprint.cents ?? 0);
  }

  private after(sequence: Sequence, action: Action) {
    const progress = this.moved?.[sequence.key] ?? this.state.sequences?.[sequence.key] ?? [];
    return sequence.after(progress, this.call, action, this.now);
  }

  private roadOf({ text }: Action): string {
    return shortDigestOf([this.call.tool_name, text]);
  }
}
