import { HOUR_MS } from '../durations';
import { quoted, type Sign } from '../findings/sign';
import type { SeenCall } from '../seen-call';

// A replay may be a retry that forgot its attempt_id. A grant for another call is harder to explain.
const MISUSES = {
  approval_replayed: ['medium', 'that was already spent'],
  approval_scope: ['high', 'that is unknown, or for another call or subject'],
} as const;

/** By subject and tool, so that fifty runners with one grant, or one that guesses ids, make one finding. */
export function grantMisuse(call: SeenCall): Sign | undefined {
  if (!call.misuse) return undefined;
  const { subject, tool, at } = call;
  const [severity, fault] = MISUSES[call.misuse];
  return {
    incident: `grant_misuse ${subject}\0${tool}`,
    at,
    lastsMs: HOUR_MS,
    isIncrement: true,
    witness: call,
    claim: {
      kind: 'grant_misuse',
      severity,
      tool_name: tool,
      observed: 1,
      expected: 0,
      explanation: `${quoted(subject)} called ${quoted(tool)} with an approval ${fault}`,
    },
  };
}
