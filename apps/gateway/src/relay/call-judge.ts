import { Injectable } from '@nestjs/common';
import {
  asPolicyName,
  type Call,
  type Decision,
  isName,
  type JsonObject,
  LIMITS,
  Refusal,
} from '@toolwarden/contracts';
import type { Caller } from '../callers/callers';
import { type Asking, Checkpoint } from '../callers/checkpoint';
import { type Fate, FLAWS, type ProposedCall } from './apis/model-api';
import { blockedMessage, type Verdict } from './stops';

/** A stored format: held replies keep these. */
export interface Ruling {
  call: ProposedCall;
  verdict: Verdict;
  fate: Fate;
}

export const isHeld = ({ call, verdict }: Ruling): boolean =>
  verdict.verdict === 'pending_approval' && !call.hasRun;

// Leaves room for the call's other fields.
const ARGUMENT_BYTES = LIMITS.callBytes - 16 * 1024;

/** The `response` surface: one tool call of a model's reply. */
@Injectable()
export class CallJudge {
  constructor(private readonly checkpoint: Checkpoint) {}

  async rule(
    caller: Caller,
    model: string,
    call: ProposedCall,
    grant: Pick<Call, 'approval_id' | 'attempt_id' | 'dry_run'> = {},
  ): Promise<Ruling> {
    const isNamed = isName(call.tool_name);
    const name = isNamed ? call.tool_name : 'unnamed';
    const asking: Asking = {
      tool_name: asPolicyName(name),
      arguments: call.arguments,
      stage: 'response',
      model,
      request_id: isName(call.id) ? call.id : undefined,
      report_only: call.hasRun || undefined,
      ...grant,
    };
    const isTooLarge = Buffer.byteLength(JSON.stringify(call.arguments)) > ARGUMENT_BYTES;
    const flaw = isNamed
      ? (call.flaw ?? (isTooLarge ? 'it is too large to judge' : undefined))
      : FLAWS.unnamed;
    // What cannot be judged is refused on the record, whatever the policy.
    const refuse = (withheld: string) =>
      this.checkpoint.decidePatiently(caller, { ...asking, arguments: {} }, { relayed: true, withheld });
    const decision = await (flaw
      ? refuse(flaw)
      : this.checkpoint
          .decidePatiently(caller, asking, { relayed: true })
          .catch((error: unknown) =>
            isAboutTheCall(error) ? refuse(FLAWS.unreadable) : Promise.reject(error as Error),
          ));

    const { decision_id, verdict, reason, reason_code, risk, approval } = decision;
    const fate = fateOf(call, name, decision);
    return { call, verdict: { decision_id, verdict, reason, reason_code, risk, approval }, fate };
  }
}

const isAboutTheCall = (error: unknown) =>
  error instanceof Refusal && (error.code === 'invalid_request' || error.code === 'too_large');

function fateOf({ hasRun, isFixed }: ProposedCall, name: string, decision: Decision): Fate {
  const refusal = (reason: string) => ({ notice: `[${blockedMessage(`tool "${name}"`, reason)}]` });
  const { allowed, reason, arguments: redacted } = decision;
  if (!allowed) return refusal(hasRun ? `${reason}. The provider had already run it` : reason);
  if (!redacted || hasRun) return {};
  return isFixed
    ? refusal(`${reason}, and this call cannot be redacted`)
    : { redacted: redacted as JsonObject };
}
