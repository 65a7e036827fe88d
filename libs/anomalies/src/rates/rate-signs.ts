import type { FindingKind, Severity } from '@toolwarden/contracts';
import { HOUR_MS, WEEK } from '../durations';
import { figure, quoted, type Sign, type Witness } from '../findings/sign';
import type { Calendar } from './calendar';
import type { Measure } from './history';
import { type Limit, SPIKE_KINDS } from './limits';
import type { Meter } from './tool-rate';

const QUIET_MS = 6 * HOUR_MS;

export const isLearning = ({ since }: Meter, hour: number): boolean => hour - since < WEEK;

const incidentOf = (kind: FindingKind, { name }: Meter) => `${kind} ${name}`;

export function spikeSign(
  meter: Meter,
  measure: Measure,
  { window, earlier, expected, limit }: Limit,
  total: number,
  at: number,
  calendar: Calendar,
  witness: Witness | undefined,
): Sign {
  const kind = SPIKE_KINDS[measure];
  const observed = earlier + total;
  const hour = calendar.hourOf(at);
  const learning = isLearning(meter, hour);
  const times = observed / limit;
  const rank: Severity = times >= 10 ? 'critical' : times >= 2 ? 'high' : 'medium';
  const what = measure === 'calls' ? `had ${figure(observed)} calls` : `cost ${figure(observed)} cents`;
  const caveat = learning ? ' (still learning)' : '';
  return {
    incident: incidentOf(kind, meter),
    at,
    lastsMs: QUIET_MS,
    witness,
    claim: {
      kind,
      severity: learning ? (times >= 2 ? 'medium' : 'low') : rank,
      tool_name: meter.name,
      observed,
      expected,
      window_hours: window,
      learning,
      explanation: `${quoted(meter.name)} ${what} ${during(window, hour, calendar)}, where up to ${figure(expected)} is usual${caveat}`,
    },
  };
}

export function dropSign(
  meter: Meter,
  { window, earlier, expected }: Limit,
  calls: number,
  end: number,
  calendar: Calendar,
): Sign {
  const observed = earlier + calls;
  const when = during(window, calendar.hourOf(end) - 1, calendar);
  return {
    ...prolongingSign('rate_drop', meter, end),
    claim: {
      kind: 'rate_drop',
      severity: calls === 0 ? 'medium' : 'low',
      tool_name: meter.name,
      observed,
      expected,
      window_hours: window,
      explanation: `${quoted(meter.name)} had ${figure(observed)} calls ${when}, where at least ${figure(expected)} is usual`,
    },
  };
}

/** Keeps an incident open through the nights and weekends in which no calls are expected. */
export function prolongingSign(kind: FindingKind, meter: Meter, at: number): Sign {
  return { incident: incidentOf(kind, meter), at, lastsMs: QUIET_MS };
}

function during(window: number, lastHour: number, calendar: Calendar): string {
  return `in the ${window === 1 ? 'hour' : `${window} hours`} from ${calendar.nameOf(lastHour - window + 1)}`;
}
