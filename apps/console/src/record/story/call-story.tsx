import { Group, Stack, Text, Title } from '@mantine/core';
import type { CallRecord } from '@toolwarden/contracts';
import { AgentText } from '../../agent-text/agent-text';
import { ArgumentsView } from '../../agent-text/arguments-view';
import { Facts } from '../../parts/facts';
import { RunLink, TraceLink } from '../../parts/links';
import { Notice } from '../../parts/notice';
import { Quiet } from '../../parts/quiet';
import { VerdictTag } from '../../parts/tags';
import { Moment } from '../../parts/times';
import { formatCents } from '../../words/sentences';
import { Few } from '../bits';
import { STAGES } from '../filters/fields';
import { CallReasons } from './call-reasons';
import { CallOutcome, CallReview } from './call-sequel';
import { code, eventsWith, ExceptionNotice, MadeUpNotice, prose, Section } from './story-parts';

/** Who asked for what, why it got its verdict, and what came of it. */
export function CallStory({ call }: { call: CallRecord }) {
  return (
    <>
      <Request call={call} />
      <CallReasons call={call} />
      <RecordedArguments call={call} />
      {call.review && <CallReview review={call.review} decisionId={call.decision_id} />}
      <CallOutcome call={call} />
      <Section title="Related events">
        <Facts
          of={{
            Tool: eventsWith('tool_name', call.tool_name),
            Subject: eventsWith('subject', call.subject),
            Rule: eventsWith('rule', call.rule?.label),
            Decision: eventsWith('decision_id', call.decision_id),
            Approval: eventsWith('approval_id', call.approval_id),
            Request: eventsWith('request_id', call.request_id),
            Runner: eventsWith('runner_id', call.runner_id),
          }}
        />
      </Section>
    </>
  );
}

function Request({ call }: { call: CallRecord }) {
  const { run_id, session_id, offered_tools, operation, cost_cents } = call;
  return (
    <Stack component="section" aria-label="The call" gap="xs">
      <Group justify="space-between" align="flex-start" gap="xs">
        <Title order={3} fz="lg" flex="1 1 14rem" miw={0}>
          <AgentText>{call.subject}</AgentText>{' '}
          <Text span inherit c="dimmed" fw={400}>
            asked for
          </Text>{' '}
          {code(call.tool_name)}
        </Title>
        <VerdictTag {...call} />
      </Group>
      <MadeUpNotice event={call} />
      <ExceptionNotice exception={call.exception} />
      {call.stale && (
        <Notice tone="warn" title="Decided by the last known policy">
          The database was down, so a late edit, halt or revoked key may not have counted.
        </Notice>
      )}
      {call.report_only && (
        <Notice tone="warn" title="The verdict was not enforced">
          This runner only reports its calls, and runs them whatever the answer.
        </Notice>
      )}
      <Facts
        of={{
          Time: <Moment at={call.at} />,
          Target: code(call.target),
          Destination: code(call.destination),
          Artifact: call.artifact && (
            <>
              {code(call.artifact)} (
              {call.artifact_verified ? 'computed by the gateway' : "the agent's own claim"})
            </>
          ),
          Directory: code(call.cwd),
          Skill: code(call.skill_name),
          Model: code(call.model),
          'Tools offered': !!offered_tools?.length && (
            <>
              <Few of={offered_tools}>{code}</Few>
              {call.offered_tools_cut && ', and more than the record keeps'}
            </>
          ),
          'Estimated cost': cost_cents !== undefined && formatCents(cost_cents),
          Stage: STAGES[call.stage],
          Key: code(call.key_id),
          Operation: operation ? prose(`${operation.id}, then ${operation.state}`) : code(call.operation_id),
          Run: run_id && <RunLink run_id={run_id} />,
          Session: session_id && <RunLink session_id={session_id} />,
          Trace: call.trace_id && <TraceLink traceId={call.trace_id} />,
        }}
      />
    </Stack>
  );
}

function RecordedArguments({ call }: { call: CallRecord }) {
  const { arguments_redacted, arguments_truncated, arguments_keep_shape } = call;
  return (
    <Section title="Arguments">
      {(arguments_redacted || arguments_truncated) && (
        <Notice tone="warn" title="These differ from what was sent">
          {arguments_redacted && 'Secrets or personal data were redacted. '}
          {arguments_truncated &&
            (arguments_keep_shape
              ? 'Long values were shortened.'
              : 'They were shortened, and parts of them may be missing.')}
        </Notice>
      )}
      {call.arguments ? (
        <ArgumentsView values={call.arguments} action={call.explanation.action} />
      ) : (
        <Quiet>They were not recorded.</Quiet>
      )}
      <Facts of={{ 'Digest as sent': code(call.arguments_digest) }} />
    </Section>
  );
}
