import { Paper, Text } from '@mantine/core';
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  DefaultZIndexes,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { fillOf } from '../../parts/tags';
import { plural } from '../../words/sentences';
import { HOUR_MS } from '../../words/durations';
import classes from './charts.module.css';
import { clockOf, describeHour, FORMATS, type Hour, type Measure, noteOn, usualIn, WEEKDAYS } from './hours';
import { Legend } from './legend';

const TICK = { fill: 'var(--mantine-color-dimmed)', fontSize: 11 };
const BAND = { fill: 'var(--band)', stroke: 'var(--plain)' };

interface BandChartProps {
  hours: Hour[];
  measure: Measure;
  openedAt?: number;
}

function inShort(hours: Hour[], measure: Measure): string {
  const reported = hours.filter(({ isReported }) => isReported).length;
  const highest = hours.toSorted((left, right) => right.actual - left.actual)[0];
  const peak = highest ? ` The highest is ${describeHour(highest, measure)}.` : '';
  return `The ${measure} of ${plural(hours.length, 'hour')} against the expected band, with ${reported} reported.${peak}`;
}

export function BandChart({ hours, measure, openedAt = NaN }: BandChartProps) {
  const hourAt = (at: unknown) => hours.find((hour) => hour.at === at);
  const opening = hours.find(({ at }) => at <= openedAt && openedAt < at + HOUR_MS);
  const ticks = hours.filter(({ hour }) => hour % (hours.length > 48 ? 24 : 6) === 0);
  const data = hours.map((hour) => ({ ...hour, fill: fillOf(hour.isReported ? 'bad' : 'info') }));
  return (
    <>
      <div role="img" aria-label={inShort(hours, measure)} className={classes.bandChart}>
        <ComposedChart
          responsive
          width="100%"
          height={240}
          data={data}
          accessibilityLayer={false}
          barCategoryGap="12%"
          margin={{ top: 18, right: 8, bottom: 0, left: 0 }}
        >
          <CartesianGrid vertical={false} stroke="var(--line)" />
          <XAxis
            dataKey="at"
            ticks={ticks.map(({ at }) => at)}
            tickFormatter={(at) => tickOf(hourAt(at))}
            tick={TICK}
            tickLine={{ stroke: 'var(--line)' }}
            stroke="var(--line)"
          />
          <YAxis
            width="auto"
            allowDecimals={false}
            tickFormatter={FORMATS[measure]}
            tick={TICK}
            stroke="none"
          />
          <Tooltip
            isAnimationActive={false}
            cursor={{ stroke: 'var(--plain-fill)' }}
            content={({ label }) => <HourCard hour={hourAt(label)} measure={measure} />}
          />
          {/* Over the bars, which would hide it wherever all is as usual. */}
          <Area
            dataKey="band"
            type="step"
            {...BAND}
            fillOpacity={1}
            strokeWidth={0.75}
            zIndex={DefaultZIndexes.line}
            activeDot={false}
            isAnimationActive={false}
          />
          {/* A reported drop to nothing must show too. */}
          <Bar
            dataKey="actual"
            minPointSize={(_, place) => (hours[place]?.isReported ? 4 : 0)}
            isAnimationActive={false}
          />
          {opening && (
            <ReferenceLine
              x={opening.at}
              position="start"
              stroke="var(--plain)"
              strokeDasharray="3 3"
              label={{ value: 'Opened', position: 'insideTopRight', dy: -18, ...TICK }}
            />
          )}
        </ComposedChart>
      </div>
      <Legend
        of={{
          Actual: { background: fillOf('info') },
          Reported: hours.some(({ isReported }) => isReported) && { background: fillOf('bad') },
          Expected: { background: BAND.fill, border: `1px solid ${BAND.stroke}` },
        }}
      />
    </>
  );
}

const tickOf = (hour?: Hour) =>
  !hour ? '' : hour.hour === 0 ? `${WEEKDAYS[hour.weekday - 1]}` : clockOf(hour.hour);

function HourCard({ hour, measure }: { hour?: Hour; measure: Measure }) {
  if (!hour) return null;
  return (
    <Paper withBorder shadow="sm" px="sm" py={6}>
      <Text size="xs" fw={600}>
        {hour.label}
      </Text>
      <Text size="xs">Actual: {FORMATS[measure](hour.actual)}</Text>
      <Text size="xs">Expected: {usualIn(hour, measure)}</Text>
      <Text size="xs" c="dimmed">
        {noteOn(hour)}
      </Text>
    </Paper>
  );
}
