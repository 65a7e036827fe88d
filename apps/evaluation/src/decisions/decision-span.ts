import type { KeyContext } from '@toolwarden/configuration';
import type { Call, Decision } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import type { Span } from '@toolwarden/telemetry';

/** Arguments never go on a span, and a denial is not a span error. */
export function describeOnSpan(span: Span, key: KeyContext, call: Call, decision: Decision): void {
  if (!span.isRecording()) return;
  span.setAttributes({
    'gen_ai.tool.name': redactSecrets(call.tool_name),
    'gen_ai.tool.call.id': call.request_id && redactSecrets(call.request_id),
    'gen_ai.conversation.id': call.session_id && redactSecrets(call.session_id),
    'security_rule.name': decision.rule?.label,
    'security_rule.ruleset.name': decision.policy?.name,
    'toolwarden.policy.revision': decision.policy?.revision,
    'toolwarden.decision.id': decision.decision_id,
    'toolwarden.verdict': decision.verdict,
    'toolwarden.shadow_verdict': decision.shadow_verdict,
    'toolwarden.reason_code': decision.reason_code,
    'toolwarden.effects': decision.effects.length > 0 ? decision.effects : undefined,
    'toolwarden.risk.score': decision.risk.score,
    'toolwarden.approval.id': decision.approval?.id,
    'toolwarden.repeated': decision.repeated,
    'toolwarden.stale': decision.stale,
    'toolwarden.exception': key.exception ? true : undefined,
    'toolwarden.stage': call.stage,
    'toolwarden.dry_run': call.dry_run,
    'toolwarden.run.id': call.run_id && redactSecrets(call.run_id),
    'toolwarden.subject': redactSecrets(key.subject),
    'toolwarden.workspace.id': key.workspace_id,
  });
}
