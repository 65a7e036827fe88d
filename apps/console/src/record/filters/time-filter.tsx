import { Button, Group, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { type SubmitEvent, useState } from 'react';
import { serverNow } from '../../api/client';
import { Dialog } from '../../parts/dialog';
import { Quiet } from '../../parts/quiet';
import { DialogButton } from '../../resources/buttons';
import { HOUR_MS } from '../../words/durations';

const LATELY = { 'Last hour': 1, 'Last 24 hours': 24, 'Last 7 days': 168, 'Last 30 days': 720 };

interface TimeFilterProps {
  from?: string;
  to?: string;
  onChange: (period: Record<'from' | 'to', string | null>) => void;
}

/** As a datetime-local field wants it: on this device's clock, with no zone. */
function onClock(instant = ''): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

const instantOf = (clock: string) => (clock ? new Date(clock).toISOString() : null);
const hoursAgo = (hours: number) => new Date(serverNow() - hours * HOUR_MS).toISOString();

/** The address gets fixed times, so a link shows the same period whenever it is opened. */
export function TimeFilter(props: TimeFilterProps) {
  return (
    <DialogButton label="Time" needs="viewer" size="xs" leftSection={<IconClock size={14} aria-hidden />}>
      {(onClose) => (
        <Dialog title="Choose a period" onClose={onClose}>
          <PeriodForm
            {...props}
            onChange={(period) => {
              props.onChange(period);
              onClose();
            }}
          />
        </Dialog>
      )}
    </DialogButton>
  );
}

function PeriodForm({ onChange, ...given }: TimeFilterProps) {
  const [from, setFrom] = useState(onClock(given.from));
  const [to, setTo] = useState(onClock(given.to));
  const isBackwards = !!from && !!to && to <= from;
  const apply = (event: SubmitEvent) => {
    event.preventDefault();
    if (!isBackwards) onChange({ from: instantOf(from), to: instantOf(to) });
  };
  const time = { type: 'datetime-local', max: '9999-01-01T00:00' };
  return (
    <form onSubmit={apply}>
      <Stack gap="sm">
        <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
          {Object.entries(LATELY).map(([label, hours]) => (
            <Button
              key={label}
              variant="default"
              onClick={() => onChange({ from: hoursAgo(hours), to: null })}
            >
              {label}
            </Button>
          ))}
        </SimpleGrid>
        <TextInput {...time} label="From" value={from} onChange={({ target }) => setFrom(target.value)} />
        <TextInput
          {...time}
          label="Before"
          error={isBackwards && 'This must be later than "From".'}
          value={to}
          onChange={({ target }) => setTo(target.value)}
        />
        <Group justify="space-between">
          <Quiet>In this device's time zone.</Quiet>
          <Button type="submit">Apply</Button>
        </Group>
      </Stack>
    </form>
  );
}
