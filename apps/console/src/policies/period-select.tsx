import { NativeSelect } from '@mantine/core';
import { serverNow } from '../api/client';
import { DAY_MS } from '../words/durations';

const PERIODS = [
  { value: '1', label: 'The last 24 hours' },
  { value: '7', label: 'The last 7 days' },
  { value: '30', label: 'The last 30 days' },
  { value: 'Infinity', label: 'The whole record' },
];

export const USUAL_DAYS = 7;

export const daysAgo = (days: number): string | undefined =>
  Number.isFinite(days) ? new Date(serverNow() - days * DAY_MS).toISOString() : undefined;

export function PeriodSelect({ days, onChange }: { days: number; onChange: (days: number) => void }) {
  return (
    <NativeSelect
      label="Calls of"
      data={PERIODS}
      value={String(days)}
      onChange={({ target }) => onChange(Number(target.value))}
    />
  );
}
