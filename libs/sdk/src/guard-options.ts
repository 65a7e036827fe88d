import type { CallInput, Decision, Outcome } from '@toolwarden/contracts';
import type { RequestOptions } from './client';

type CallFields = Omit<CallInput, 'tool_name' | 'arguments' | 'attempt_id' | 'dry_run' | 'report_only'>;

/** The call's own fields, such as `run_id` and `operation_id`, go by their names on the wire. */
export interface CallOptions extends CallFields, RequestOptions {
  /** How long to wait for a person. With 0, the default, a held call throws `ApprovalPendingError`. */
  waitSeconds?: number;
  /** Awaited before the wait begins. */
  onHeld?: (decision: Decision) => unknown;
}

export interface GuardOptions<Arguments> extends CallOptions {
  /** The fields that follow from the arguments, such as `target` and `artifact`. */
  describe?: (callArguments: Arguments) => CallFields | Promise<CallFields>;
  /** Say `transient` only if the tool had no effect: it lets the operation run again. */
  errorKind?: (error: unknown) => Outcome['error_kind'];
}

export type Tool<Arguments, Result> = (
  callArguments: Arguments,
  context: { decision: Decision | undefined; signal: AbortSignal | undefined },
) => Result | Promise<Result>;

export type Guarded<Arguments, Result> = (callArguments: Arguments, options?: CallOptions) => Promise<Result>;
