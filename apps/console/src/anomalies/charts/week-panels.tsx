import { SegmentedControl } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import type { Finding, Week } from '@toolwarden/contracts';
import { useState } from 'react';
import { ApiError } from '../../api/client';
import { useResource } from '../../api/reading';
import { Panel } from '../../parts/page';
import { Empty, Loaded } from '../../parts/states';
import { type Column, ItemTable } from '../../parts/tables';
import { Folded, Name } from '../../record/bits';
import { ANOMALIES } from '../kinds';
import { HOUR_MS } from '../../words/durations';
import { BandChart } from './band-chart';
import { HeatMap } from './heat-map';
import { FORMATS, type Hour, hoursOf, type Measure, noteOn, usualIn } from './hours';

const TITLE = 'Actual and expected';
// So that the chart shows how it ended, too.
const AFTERMATH_MS = 6 * HOUR_MS;

const MEASURES: { value: Measure; label: string }[] = [
  { value: 'calls', label: 'Calls' },
  { value: 'cost', label: 'Cost' },
];
const SPANS = [
  { value: '48', label: '2 days' },
  { value: '168', label: 'Week' },
];

interface WeekPanelsProps {
  tool: string;
  /** The week then ends soon after it. */
  finding?: Finding;
}

export function WeekPanels({ tool, finding }: WeekPanelsProps) {
  const to = finding?.resolved_at && new Date(Date.parse(finding.last_seen_at) + AFTERMATH_MS).toISOString();
  const reading = useResource<Week>(`${ANOMALIES}/week`, { tool_name: tool, to }, { everyMs: 30_000 });
  const { data: week, error } = reading;
  if (week?.hours.some(({ watched, count }) => watched || count > 0))
    return <Loaded from={reading}>{() => <Charts {...{ week, finding }} />}</Loaded>;
  const forgotten = (
    <Empty icon={IconChartBar} title="No counts are kept for this time">
      A tool's hours are kept for 14 days.
    </Empty>
  );
  const isUnknown = error instanceof ApiError && error.code === 'not_found';
  return (
    <Panel title={TITLE}>{isUnknown ? forgotten : <Loaded from={reading}>{() => forgotten}</Loaded>}</Panel>
  );
}

function Charts({ week, finding }: { week: Week; finding?: Finding }) {
  const [measure, setMeasure] = useState<Measure>(finding?.kind === 'burn_spike' ? 'cost' : 'calls');
  const [span, setSpan] = useState('168');
  const hours = hoursOf(week, measure);
  const shown = hours.slice(-Number(span));
  const hasCost = measure === 'cost' || week.hours.some(({ cost_cents }) => cost_cents > 0);
  const name = measure === 'cost' ? 'Cost' : 'Calls';
  const columns: Column<Hour>[] = [
    { title: 'Hour', cell: ({ label }) => label },
    { title: name, kind: 'number', cell: ({ actual }) => FORMATS[measure](actual) },
    { title: 'Expected', kind: 'number', cell: (hour) => usualIn(hour, measure) },
    { title: 'Note', cell: noteOn },
  ];
  const controls = (
    <>
      {hasCost && (
        <SegmentedControl
          aria-label="Measure"
          size="xs"
          data={MEASURES}
          value={measure}
          onChange={setMeasure}
        />
      )}
      <SegmentedControl aria-label="Period" size="xs" data={SPANS} value={span} onChange={setSpan} />
    </>
  );
  const description = (
    <>
      {name} of <Name>{week.tool_name}</Name> in each hour, in {week.time_zone}.
      {week.learning && ' It has less than a week of history, so little is expected yet.'}
    </>
  );
  return (
    <>
      <Panel title={TITLE} description={description} actions={controls}>
        <BandChart hours={shown} measure={measure} openedAt={finding && Date.parse(finding.at)} />
        <Folded label="Show the numbers">
          <ItemTable label="Hours" columns={columns} items={shown.toReversed()} keyOf={({ at }) => at} />
        </Folded>
      </Panel>
      <HeatMap {...{ hours, measure }} />
    </>
  );
}
