import { type Calendar, DAY, MINUTE_MS, type PastCounts } from '@toolwarden/anomalies';
import { type CountsImport, invalidRequest, LIMITS } from '@toolwarden/contracts';

/** Sums an import by tool and hour. */
export function toPastCounts({ counts, from, to }: CountsImport, calendar: Calendar, now: number) {
  const refuse = (field: string, message: string) => invalidRequest([{ field, message }]);
  const hourOf = (field: string, time: string) => {
    if (Date.parse(time) > now + MINUTE_MS) throw refuse(field, `is in the future: ${time}`);
    return calendar.hourOf(Math.min(Date.parse(time), now));
  };
  const hours = counts.map(({ at }, index) => hourOf(`counts[${index}].at`, at));
  const oldest = calendar.hourOf(now) - LIMITS.importedDays * DAY;
  const first = Math.max(oldest, Math.min(from ? hourOf('from', from) : Infinity, ...hours));
  const last = Math.max(to ? hourOf('to', to) : -Infinity, ...hours);

  const tools = new Map<string, PastCounts>();
  counts.forEach(({ tool_name: name, count, cost_cents }, index) => {
    const hour = hours[index] ?? 0;
    if (hour < oldest) return;
    const tool: PastCounts = tools.get(name) ?? { name, first, last, byHour: new Map() };
    const { calls = 0, cents = 0 } = tool.byHour.get(hour) ?? {};
    tool.byHour.set(hour, { calls: calls + count, cents: cents + cost_cents });
    tools.set(name, tool);
  });
  if (tools.size === 0) throw refuse('counts', `are all more than ${LIMITS.importedDays} days old`);
  return { tools: [...tools.values()], first, last, tooOld: hours.filter((hour) => hour < oldest).length };
}
