import type { Finding } from '@toolwarden/contracts';
import { Facts } from '../../parts/facts';
import { PageLink } from '../../parts/links';
import { Moment } from '../../parts/times';
import { Few, Name } from '../../record/bits';
import { eventsWith, lines, prose } from '../../record/story/story-parts';
import { KINDS, observedIn } from '../kinds';
import { HOUR_MS } from '../../words/durations';

export function FindingFacts({ finding }: { finding: Finding }) {
  const { kind, previous_tool_name, resolved_at } = finding;
  return (
    <Facts
      of={{
        Tool: eventsWith('tool_name', finding.tool_name),
        [kind === 'novel_path' ? 'Came from' : 'Refused tool']: eventsWith('tool_name', previous_tool_name),
        'At its worst': observedIn(finding),
        Usual: KINDS[kind].usual?.(finding.expected),
        Opened: <Moment at={finding.at} />,
        'Last seen': <Moment at={finding.last_seen_at} />,
        Resolved: resolved_at && <Moment at={resolved_at} />,
        Watchers: finding.snoozed && 'A snooze kept its latest news from them',
      }}
    />
  );
}

/** The ways from a finding into the record. It names five of each at most. */
export function FindingEvidence({ finding }: { finding: Finding }) {
  const { finding_id, tool_name, subjects, key_ids, run_ids, decision_ids, window_hours = 1 } = finding;
  // A finding opens only once enough has happened, so the period begins earlier.
  const from = new Date(Date.parse(finding.at) - window_hours * HOUR_MS).toISOString();
  const to = finding.resolved_at && new Date(Date.parse(finding.last_seen_at) + 1_000).toISOString();
  return (
    <Facts
      of={{
        Runs: lines(
          run_ids.map((run_id) => (
            <PageLink to="/run" query={{ run_id, finding_id }}>
              <Name>{run_id}</Name>
            </PageLink>
          )),
        ),
        Subjects: lines(subjects.map((subject) => eventsWith('subject', subject))),
        Keys: key_ids.length > 0 && <Few of={key_ids}>{prose}</Few>,
        Examples: decision_ids.length > 0 && (
          <Few of={decision_ids}>
            {(decision_id) => (
              <PageLink to="/events" query={{ decision_id }}>
                Call {decision_ids.indexOf(decision_id) + 1}
              </PageLink>
            )}
          </Few>
        ),
        Events: (
          <PageLink to="/events" query={{ type: 'decision', tool_name, from, to }}>
            The tool's calls at that time
          </PageLink>
        ),
      }}
    />
  );
}
