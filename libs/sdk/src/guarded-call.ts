import type { Span } from '@opentelemetry/api';
import type { CallInput, Decision, Outcome } from '@toolwarden/contracts';
import type { Client } from './client';
import { ApprovalPendingError, DeniedError, RequestError, ToolwardenError } from './errors';
import type { GuardOptions, Tool } from './guard-options';
import { toJson } from './plain-json';

export interface Enforcement {
  client: Client;
  reportOnly: boolean;
  onError: (error: ToolwardenError) => void;
}

interface Permit<Arguments> {
  decision: Decision | undefined;
  toRun: Arguments;
}

/** One execution of a guarded tool. */
export class GuardedCall<Arguments> {
  constructor(
    private readonly enforcement: Enforcement,
    private readonly name: string,
    private readonly original: Arguments,
    private readonly options: GuardOptions<Arguments>,
  ) {}

  async run<Result>(tool: Tool<Arguments, Result>, span: Span): Promise<Result> {
    const { signal } = this.options;
    const { decision, toRun } = await (this.enforcement.reportOnly ? this.observe() : this.enforce());
    span.setAttributes({
      'toolwarden.decision.id': decision?.decision_id,
      'toolwarden.verdict': decision?.verdict,
    });

    const startedAt = performance.now();
    if (signal?.aborted) {
      // Nothing ran, so the operation may be tried again.
      await this.report(decision, startedAt, { outcome: 'error', error_kind: 'transient' });
      signal.throwIfAborted();
    }
    let result: Result;
    try {
      result = await tool(toRun, { decision, signal });
    } catch (error) {
      await this.report(decision, startedAt, { outcome: 'error', error_kind: this.kindOf(error) });
      throw error;
    }
    await this.report(decision, startedAt, { outcome: 'ok' });
    return result;
  }

  private async enforce(): Promise<Permit<Arguments>> {
    const { client } = this.enforcement;
    const { waitSeconds = 0, onHeld } = this.options;
    if (!(waitSeconds >= 0)) throw new TypeError('waitSeconds must be a number of seconds');
    const call = await this.describeCall();
    let decision = await client.evaluate(call, this.options);

    if (decision.verdict === 'pending_approval' && decision.approval) {
      let { approval } = decision;
      if (approval.state === 'pending' && waitSeconds > 0) {
        await onHeld?.(decision);
        approval = await client.waitForApproval(approval.id, waitSeconds, this.options);
      }
      // Also after a rejection or an expiry, whose denial then has the reason and is on record.
      if (approval.state !== 'pending')
        decision = await client.evaluate({ ...call, approval_id: approval.id }, this.options);
    }
    if (decision.allowed === true)
      return { decision, toRun: (decision.arguments as Arguments | undefined) ?? call.arguments };
    throw decision.verdict === 'pending_approval'
      ? new ApprovalPendingError(decision)
      : new DeniedError(decision);
  }

  private async observe(): Promise<Permit<Arguments>> {
    let decision: Decision | undefined;
    try {
      decision = await this.enforcement.client.evaluate(
        { ...(await this.describeCall()), report_only: true },
        this.options,
      );
    } catch (error) {
      if (!(error instanceof ToolwardenError)) throw error;
      this.enforcement.onError(error);
    }
    if (decision?.reason_code === 'halted') throw new DeniedError(decision);
    return { decision, toRun: this.original };
  }

  private async describeCall(): Promise<CallInput & { arguments: Arguments }> {
    const { describe, errorKind, waitSeconds, onHeld, signal, traceparent, ...fields } = this.options;
    // A copy, so that what a person approves is what runs, whatever the caller does to its object meanwhile.
    const copy = JSON.parse(toJson({ arguments: this.original ?? {} })) as { arguments: Arguments };
    // An allow that spent nothing must never run a tool, whatever the options say.
    const binding = {
      tool_name: this.name,
      dry_run: undefined,
      report_only: undefined,
      attempt_id: undefined,
    };
    return { ...fields, ...definedIn(await describe?.(copy.arguments)), ...copy, ...binding };
  }

  /** A classifier that fails must cost neither the outcome nor the tool's own error. */
  private kindOf(error: unknown): Outcome['error_kind'] {
    try {
      return (this.options.errorKind ?? permissionOrOther)(error);
    } catch {
      return 'other';
    }
  }

  /** The tool has run by now, so a report that fails must not pass for the tool's own failure. */
  private async report(
    decision: Decision | undefined,
    startedAt: number,
    result: Pick<Outcome, 'outcome' | 'error_kind'>,
  ): Promise<void> {
    if (!decision) return;
    const { client, onError } = this.enforcement;
    const outcome = {
      decision_id: decision.decision_id,
      ...result,
      duration_ms: Math.round(performance.now() - startedAt),
    };
    await client
      .reportOutcome(outcome, { traceparent: this.options.traceparent })
      .catch((error: ToolwardenError) => isDuplicate(error) || onError(error))
      .catch(() => undefined);
  }
}

/** So that `{ target: undefined }` does not erase a target that was given elsewhere. */
export function definedIn<Fields extends object>(fields: Fields | undefined): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields ?? {}).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}

/** The first report arrived, and only its answer was lost. */
const isDuplicate = (error: unknown) =>
  error instanceof RequestError && error.code === 'conflict' && error.message.includes('already reported');

/** Never `transient`: even a timeout may have had its effect. */
function permissionOrOther(error: unknown): Outcome['error_kind'] {
  const { code, status, statusCode } = Object(error) as Record<string, unknown>;
  const isRefusal =
    code === 'EACCES' || code === 'EPERM' || [401, 403].includes(Number(status ?? statusCode));
  return isRefusal ? 'permission' : 'other';
}
