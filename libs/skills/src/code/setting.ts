import type { Concern, FindingKind } from '../report';

/**
 * How sure it is that the text runs: `automatic` with no tool call that a policy could stop, `script` as one call
 * whose inside no policy sees, `example` as calls that are each judged, and `mention` perhaps never.
 */
export type Setting = 'automatic' | 'script' | 'example' | 'mention';

const NEVER_ROUTINE = new Set<FindingKind>(['exfiltration', 'obfuscation', 'run_remote_code']);
const ROUTINE_IN_EXAMPLES = new Set<FindingKind>(['escalate', 'opaque', 'persistence', 'bypass_protection']);

export function weigh(concern: Concern, setting: Setting): Concern | undefined {
  const [kind, severity, message] = concern;
  switch (setting) {
    case 'automatic':
      return severity === 'high' ? [kind, 'critical', `${message}, unasked`] : concern;
    case 'script':
      return concern;
    case 'example':
      // Skills about safety show the commands that they guard against.
      if (kind === 'destroy' && severity === 'critical') return [kind, 'high', message];
      return severity === 'medium' && ROUTINE_IN_EXAMPLES.has(kind) ? [kind, 'low', message] : concern;
    case 'mention':
      return NEVER_ROUTINE.has(kind) ? concern : undefined;
  }
}
