import { Injectable } from '@nestjs/common';
import { RecordStream } from '@toolwarden/bus';
import { keyFields } from '@toolwarden/configuration';
import type { GuardrailEvent, Settings } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { counter, traceFields } from '@toolwarden/telemetry';
import { v7 as timeOrderedUuid } from 'uuid';
import type { Caller } from '../callers/callers';
import { Screening } from './screening';

type Place = Pick<GuardrailEvent, 'tool_name' | 'stage' | 'decision_id'>;

export interface Screened<Value> {
  value: Value;
  /** Set if it may not go on. It names the detectors, and never what they found. */
  objection?: string;
}

export const areOn = ({ secrets, pii }: Settings['guardrails']): boolean =>
  secrets !== 'off' || pii !== 'off';

const label = (text: string | undefined) => text && redactSecrets(text);

/** Applies the workspace's `guardrails`. What they find is on record before the text goes on. */
@Injectable()
export class Guardrails {
  private readonly findings = counter('toolwarden.guardrail.findings', 'Matches of the guardrails');

  constructor(private readonly record: RecordStream) {}

  async screen<Value>(
    caller: Caller,
    place: Place,
    given: Value,
    look: (screening: Screening) => Value | Promise<Value>,
  ): Promise<Screened<Value>> {
    const { guardrails } = caller.key.settings;
    if (!areOn(guardrails)) return { value: given };
    const screening = new Screening(guardrails, caller.key.workspace_id);
    const value = await look(screening);
    const { findings } = screening;
    if (findings.length === 0) return { value };

    const blocked = findings.filter(({ action }) => action === 'block').map(({ detector }) => detector);
    const isMasked = findings.some(({ action }) => action === 'mask');
    await this.note(caller, place, blocked.length > 0 ? 'deny' : isMasked ? 'sanitize' : 'audit', findings);
    return blocked.length > 0 ? { value, objection: `a guardrail found ${blocked.join(', ')}` } : { value };
  }

  private async note(
    { key, run, span }: Caller,
    place: Place,
    verdict: GuardrailEvent['verdict'],
    findings: GuardrailEvent['findings'],
  ): Promise<void> {
    await this.record.append({
      version: 1,
      id: timeOrderedUuid(),
      type: 'guardrail',
      workspace_id: key.workspace_id,
      at: new Date().toISOString(),
      ...keyFields(key),
      ...place,
      tool_name: redactSecrets(place.tool_name),
      run_id: label(run.run_id),
      session_id: label(run.session_id),
      verdict,
      reason_code: 'guardrail',
      findings,
      ...traceFields(span),
    });
    span.setAttribute('toolwarden.guardrail.verdict', verdict);
    for (const { action, detector, count } of findings) this.findings.record(count, { action, detector });
  }
}
