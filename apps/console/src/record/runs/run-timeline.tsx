import { Group, Text } from '@mantine/core';
import type { CallRecord } from '@toolwarden/contracts';
import { AgentText } from '../../agent-text/agent-text';
import { ApprovalTag, EffectTags, fillOf, Tag, VERDICTS, VerdictTag } from '../../parts/tags';
import { Moment } from '../../parts/times';
import { formatDuration } from '../../words/times';
import { Few, Name } from '../bits';
import { causeOf, gistOf, outcomeFigures } from '../events/event-line';
import shared from '../record.module.css';
import { OutcomeTag } from '../story/call-sequel';
import { EventOpener } from '../story/event-opener';
import { Readable } from '../story/readable';
import classes from './runs.module.css';

const NOTABLE_PAUSE_SECONDS = 60;

interface RunTimelineProps {
  calls: CallRecord[];
  /** The decisions that a finding names. */
  marked: string[];
  /** Where the run has several, each step names its own. */
  showsSubjects: boolean;
}

export function RunTimeline({ calls, marked, showsSubjects }: RunTimelineProps) {
  return (
    <ol className={`${classes.timeline} ${shared.openable}`} aria-label="Steps">
      {calls.map((call, place) => {
        const pause = (Date.parse(call.at) - Date.parse(calls[place - 1]?.at ?? call.at)) / 1000;
        const isMarked = marked.includes(call.decision_id);
        const damaged = (
          <EventOpener seq={call.seq}>
            <Tag tone="bad">Damaged</Tag>
          </EventOpener>
        );
        return (
          <li key={call.seq} data-marked={isMarked || undefined}>
            <Readable otherwise={damaged}>
              <Step {...{ call, pause, isMarked, showsSubjects }} />
            </Readable>
          </li>
        );
      })}
    </ol>
  );
}

function Step(props: { call: CallRecord; pause: number; isMarked: boolean; showsSubjects: boolean }) {
  const { call, pause } = props;
  const { outcome, review } = call;
  const gist = gistOf(call);
  const reviewers = [...new Set(review?.steps.flatMap(({ reviewer }) => reviewer?.name ?? []))];
  return (
    <>
      <span className={classes.dot} style={{ background: fillOf(VERDICTS[call.verdict].tone) }} />
      <Group justify="space-between" align="baseline" gap="0 0.75rem">
        <Group gap="0.15rem 0.4rem" miw={0}>
          <Text component="div" size="sm" fw={600} miw={0}>
            <EventOpener seq={call.seq}>
              <Name>{call.tool_name}</Name>
            </EventOpener>
          </Text>
          <VerdictTag {...call} />
          {outcome?.outcome === 'error' && <OutcomeTag outcome={outcome} />}
          {call.effects.length > 0 && <EffectTags effects={call.effects} />}
          {call.guardrails.length > 0 && <Tag tone="changed">Guardrail</Tag>}
          {call.exception && <Tag tone="warn">Exception key</Tag>}
          {call.stale && <Tag tone="warn">Last known policy</Tag>}
          {call.report_only && <Tag tone="warn">Not enforced</Tag>}
          {props.isMarked && <Tag tone="bad">In the finding</Tag>}
        </Group>
        <Text size="xs" c="dimmed">
          {pause >= NOTABLE_PAUSE_SECONDS && `${formatDuration(pause)} later · `}
          <Moment at={call.at} />
        </Text>
      </Group>
      {gist && (
        <Text size="xs">
          <AgentText code limit={200}>
            {gist}
          </AgentText>
        </Text>
      )}
      <Text size="xs" c="dimmed">
        <AgentText limit={240}>
          {[
            props.showsSubjects && call.subject,
            causeOf(call),
            outcome?.outcome === 'ok' && 'succeeded',
            outcome && outcomeFigures(outcome),
          ]
            .filter(Boolean)
            .join(' · ')}
        </AgentText>
      </Text>
      {review && (
        <Text size="xs" c="dimmed" mt={2}>
          <ApprovalTag state={review.state} /> {reviewers.length > 0 && 'Reviewed by '}
          <Few of={reviewers}>{(name) => <AgentText limit={60}>{name}</AgentText>}</Few>
        </Text>
      )}
    </>
  );
}
