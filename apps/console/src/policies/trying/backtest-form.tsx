import { Button, Checkbox, Group, Stack } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { BacktestReport, Comparison } from '@toolwarden/contracts';
import { useState } from 'react';
import { useStudy } from '../../api/studies';
import { Notice } from '../../parts/notice';
import { RoleButton } from '../../parts/role-button';
import { Empty } from '../../parts/states';
import { BacktestReportView } from '../../studies/backtest-report';
import { StudyProgress } from '../../studies/study-progress';
import { type Draft, obstacleOf } from '../editor/use-draft';
import { SelectField } from '../../forms/fields';
import { daysAgo, PeriodSelect, USUAL_DAYS } from '../period-select';
import { BACKTEST } from '../requests';

export function BacktestForm({ draft }: { draft: Draft }) {
  const { policy, text, base } = draft;
  const study = useStudy<BacktestReport>();
  const [options, setOptions] = useState({
    days: USUAL_DAYS,
    against: 'record' as Comparison['against'],
    all_keys: false,
    isEnforced: true,
  });
  const [started, setStarted] = useState<{ text: string; options: typeof options }>();
  const set = (changed: Partial<typeof options>) => setOptions({ ...options, ...changed });
  const { days, against, all_keys, isEnforced } = options;

  function start() {
    const tested = isEnforced ? { ...policy, shadow_mode: false } : policy;
    study.start(BACKTEST, {
      body: { policy: tested, policy_id: base.saved?.id, from: daysAgo(days), against, all_keys },
    });
    setStarted({ text, options });
  }

  return (
    <Stack gap="sm">
      <Group gap="xs" align="flex-end">
        <PeriodSelect days={days} onChange={(days) => set({ days })} />
        <SelectField
          label="Compared with"
          of={{
            record: 'What was decided then',
            current: `The ${base.saved ? 'saved' : 'default'} policy`,
          }}
          value={against}
          onChange={(against) => set({ against })}
        />
        {study.isRunning ? (
          <Button variant="default" onClick={study.reset}>
            Cancel
          </Button>
        ) : (
          <RoleButton
            needs="viewer"
            blockedBy={obstacleOf(draft) ?? (!policy && 'The draft is being checked.')}
            onClick={start}
          >
            Run the backtest
          </RoleButton>
        )}
      </Group>
      <Group gap="md">
        <Checkbox
          size="xs"
          label="Also the keys that it would not judge"
          checked={all_keys}
          onChange={({ target }) => set({ all_keys: target.checked })}
        />
        {policy?.shadow_mode && (
          <Checkbox
            size="xs"
            label="As if shadow mode were off"
            checked={isEnforced}
            onChange={({ target }) => set({ isEnforced: target.checked })}
          />
        )}
      </Group>
      {study.result && (started?.text !== text || started.options !== options) && (
        <Notice tone="warn">The draft or the options have changed since this ran. Run it again.</Notice>
      )}
      <StudyProgress of={study}>{(report) => <BacktestReportView report={report} />}</StudyProgress>
      {!study.isRunning && !study.result && !study.error && (
        <Empty icon={IconHistory} title="See what would change">
          The draft judges the recorded calls again. Nothing is saved or held.
        </Empty>
      )}
    </Stack>
  );
}
