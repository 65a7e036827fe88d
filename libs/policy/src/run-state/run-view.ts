import { digestOf, type Stage } from '@toolwarden/contracts';
import type { Action } from '@toolwarden/effects';
import type { CompiledPolicy } from '../compile';
import type { Reading } from '../reading/read-call';
import { effectsOf } from '../risk';
import { asOf, type Footprint, type RefusedCall, type RunState, scopeOf, type StateScope } from './run-state';
import type { Progress, Sequence } from './sequence';
import { spentOn, withSpend } from './spend';

const shortDigestOf = (value: unknown) => digestOf(value).slice(-24);

/** One call's view of its run. It notes whether the state was needed, so that other calls need not fetch it. */
export class RunView {
  wasRead = false;
  private moved: Record<string, Progress> | undefined;
  private knownScope: StateScope | undefined;
  private current: RunState | undefined;
  private digests: Pick<RefusedCall, 'call' | 'road'> | undefined;

  constructor(
    private readonly policy: CompiledPolicy,
    private readonly reading: Reading,
    private readonly subject: string | undefined,
    private readonly stored: RunState,
    private readonly now: number,
  ) {}

  get scope(): StateScope {
    return (this.knownScope ??= scopeOf(this.policy.stateScope, this.reading.call, this.subject));
  }

  get state(): RunState {
    this.wasRead = true;
    return (this.current ??= asOf(this.stored, this.scope, this.now));
  }

  /** A road is the whole text that was read, since a variable or a `cd` before a command can be the workaround. */
  private get identity(): Pick<RefusedCall, 'call' | 'road'> {
    const { call, readers } = this.reading;
    const { tool_name, arguments: given, target, destination, cwd } = call;
    return (this.digests ??= {
      call: shortDigestOf([this.subject, tool_name, given, target, destination, cwd]),
      road: shortDigestOf([tool_name, readers.map((reader) => [reader.textOf(call), cwd])]),
    });
  }

  /** On one stage, for a cap that is pinned to it. Tokens are paid on `inbound`, and count on `response` too. */
  spent(stage: Stage | undefined): bigint {
    if (!this.scope.keepsSpend) return 0n;
    return spentOn(this.state, stage) + (stage === 'response' ? spentOn(this.state, 'inbound') : 0n);
  }

  isCompletedBy(sequence: Sequence, action: Action): boolean {
    return sequence.mayEndWith(this.reading.call, action) && this.after(sequence, action).isComplete;
  }

  /** For the call's later actions, and for later calls if this one runs. */
  noteMade(action: Action): void {
    const { call } = this.reading;
    if (call.stage === 'inbound') return;
    for (const sequence of this.policy.sequences)
      if (sequence.isMovedBy(call, action))
        (this.moved ??= {})[sequence.key] = this.after(sequence, action).progress;
  }

  /** Takes in another reading of the same call: a step that either makes is made. */
  absorb(other: RunView): void {
    this.wasRead ||= other.wasRead;
    for (const [key, theirs] of Object.entries(other.moved ?? {})) {
      const ours = this.moved?.[key] ?? [];
      const longer = theirs.length > ours.length ? theirs : ours;
      (this.moved ??= {})[key] = longer.map((start, place) =>
        Math.max(ours[place] ?? start, theirs[place] ?? start),
      );
    }
  }

  /** Earlier refusals that this action would get around. */
  refusalsOfOtherRoads({ effects }: Action): RefusedCall[] {
    if (effects.length === 0) return [];
    return (this.state.refusals ?? []).filter(
      (refused) =>
        (!refused.isShadow || this.policy.shadowMode) &&
        refused.effects.some((effect) => effects.includes(effect)) &&
        refused.road !== this.identity.road,
    );
  }

  couldLeaveTrace(actions: Action[]): boolean {
    return this.policy.hasCaps || actions.some(({ effects }) => effects.length > 0);
  }

  refusalOf(actions: Action[]): RefusedCall | undefined {
    if (this.policy.afterDenial === 'none') return undefined;
    const effects = effectsOf(actions);
    if (effects.length === 0) return undefined;
    const { call, road } = this.identity;
    return { call, road, effects, at: this.now };
  }

  footprint(actions: Action[]): Footprint {
    const [{ scope }, { stage, cost_cents = 0 }] = [this, this.reading.call];
    const cents = this.policy.hasCaps && scope.keepsSpend ? cost_cents : undefined;
    return { scope, stage, at: this.now, cents, refusal: this.refusalOf(actions) };
  }

  /** The state once the call has run. Its approval, if it waited for one, is no refusal any more. */
  afterRunning(footprint: Footprint): RunState {
    const { state, moved } = this;
    const refusals = state.refusals?.filter(
      ({ call, reviewers }) => !reviewers || call !== this.identity.call,
    );
    const sequences = moved ? { ...state.sequences, ...moved } : state.sequences;
    return withSpend({ ...state, refusals, sequences }, footprint);
  }

  private after(sequence: Sequence, action: Action) {
    const progress = this.moved?.[sequence.key] ?? this.state.sequences?.[sequence.key] ?? [];
    return sequence.after(progress, this.reading.call, action, this.now);
  }
}
