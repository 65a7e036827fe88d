import { setTimeout } from 'node:timers/promises';
import type { ChainedEvent, DecisionEvent, OutcomeEvent } from '@toolwarden/contracts';
import { ControlDoor, FIREWALL } from '../doors/control-door';
import { EXIT, Failure } from '../terminal/failure';
import { type Cell, columns, type Output } from '../terminal/output';
import { describeRisk, verdictLabel } from '../terminal/tally';

// A decision that was just made may still be on its way to the record.
const PAUSES_MS = [0, 200, 800];

export async function explain(output: Output, decision_id: string): Promise<void> {
  const control = ControlDoor.open();
  for (const pause of PAUSES_MS) {
    await setTimeout(pause);
    const events = await control.all<ChainedEvent>(`${FIREWALL}/events`, { decision_id });
    const decision = events.find((event) => event.type === 'decision');
    const outcome = events.find((event) => event.type === 'outcome');
    if (decision)
      return output.result({ ...decision, outcome }, columns([...why(decision), ...what(decision, outcome)]));
  }
  throw new Failure(
    "No such decision is in this workspace's record. Dry runs are never recorded.",
    EXIT.failed,
  );
}

function why(event: DecisionEvent): Cell[][] {
  const { policy, rule, explanation } = event;
  const unlisted = explanation.passed_over_count - explanation.passed_over.length;
  return [
    ['Verdict', verdictLabel(event)],
    ['Reason', event.reason],
    ['Policy', policy ? `${policy.name}, revision ${policy.revision}` : 'none'],
    ...section('Stale', event.stale ? ['PostgreSQL was down, so this is the last known policy'] : []),
    ...section('Rule', rule ? [`${rule.label} (rule ${rule.id})`] : []),
    ...section('Action', explanation.action ? [explanation.action] : []),
    ...section('Run state', explanation.run_state ? [explanation.run_state] : []),
    ...section('Effects', event.effects.length > 0 ? [describeRisk(event)] : []),
    ...section('Matched', explanation.matched),
    ...section(
      'Doubt',
      explanation.doubts.map((doubt) => `${doubt.rule}: ${doubt.condition}: ${doubt.cause}`),
    ),
    ...section('Passed over', [
      ...explanation.passed_over.map((passed) => `${passed.rule}: needs ${passed.condition}`),
      ...(unlisted > 0 ? [`and ${unlisted} more`] : []),
    ]),
  ];
}

function what(event: DecisionEvent, outcome: OutcomeEvent | undefined): Cell[][] {
  const shownArguments = event.arguments ? JSON.stringify(event.arguments) : 'not recorded';
  return [
    ['Tool', `${event.tool_name}, on the ${event.stage} stage`],
    ['Arguments', shownArguments + (event.arguments_truncated ? ' (shortened)' : '')],
    ['Digest', event.arguments_digest],
    ['Target', event.target],
    ['Subject', event.subject],
    ['Exception', event.exception && `${event.exception.reason} (granted by ${event.exception.granted_by})`],
    ['Approval', event.approval_id],
    ['Operation', event.operation_id],
    ['Halt', event.halt_id],
    ['Enforced', event.report_only ? 'no: the runner only reports' : undefined],
    ['Run', event.run_id],
    ['Time', event.at],
    ['Trace', event.trace_id],
    ['Outcome', outcome && [outcome.outcome, outcome.error_kind].filter(Boolean).join(', ')],
  ].filter(([, value]) => value !== undefined);
}

const section = (heading: string, lines: string[]): Cell[][] =>
  lines.map((line, index) => [index === 0 ? heading : '', line]);
