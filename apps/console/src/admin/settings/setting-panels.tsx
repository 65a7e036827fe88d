import { Autocomplete, SimpleGrid } from '@mantine/core';
import type { Settings } from '@toolwarden/contracts';
import { useRefusal } from '../../api/session';
import { Panel } from '../../parts/page';
import { ChecksField, FlagField, LinesField, SelectField, TextField } from '../../forms/fields';
import type { Fields } from '../../forms/use-form';
import { type Draft, LABELS } from './settings-draft';

const RECORDED: Record<Settings['record_arguments'], string> = {
  redacted: 'Record them, redacted',
  none: 'Do not record them',
};

const GUARDRAILS: Record<Settings['guardrails']['pii'], string> = {
  off: 'Off: do not look',
  flag: 'Flag: record a match, and go on',
  mask: 'Mask: take a match out, and go on',
  block: 'Block: refuse the text',
};

const HALTING: Record<Settings['halt_on_findings'][number], string> = {
  retry_loop: 'Retry loop',
  novel_path: 'Novel path',
  denial_workaround: 'Denial workaround',
  grant_misuse: 'Grant misuse',
};

const TIME_ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])];

export function SettingPanels({ fields }: { fields: Fields<Draft> }) {
  const disabled = !!useRefusal('developer');
  const adminRefusal = useRefusal('admin');
  const setting = <Name extends keyof Draft>(name: Name, description: string) => ({
    label: LABELS[name],
    description,
    disabled,
    ...fields[name],
  });
  const adminsNumber = <Name extends keyof Draft>(name: Name, description: string) => ({
    ...setting(name, `${description} ${adminRefusal ?? ''}`),
    type: 'number',
    disabled: !!adminRefusal,
  });
  return (
    <SimpleGrid cols={{ base: 1, lg: 2 }}>
      <Panel title="The record" description="What is kept of each call, and for how long.">
        <FlagField
          {...setting(
            'observe_mode',
            'Record the calls that no policy covers. When off, they are allowed and leave no trace.',
          )}
        />
        <SelectField
          of={RECORDED}
          {...setting(
            'record_arguments',
            'Without them, a backtest cannot judge a rule that looks at arguments.',
          )}
        />
        <TextField
          min={1}
          placeholder="For ever"
          {...adminsNumber('retention_days', 'Older events are erased, a week at a time.')}
        />
        <TextField
          placeholder="https://traces.example.com/trace/{trace_id}"
          {...setting(
            'trace_url',
            "A trace's address in your viewer, with {trace_id} for its id. Calls then link to it.",
          )}
        />
      </Panel>
      <Panel title="Guardrails" description="For text that goes to a model, and the results of MCP tools.">
        <SelectField
          of={GUARDRAILS}
          {...setting('guardrails.secrets', 'Keys and tokens, found by their form.')}
        />
        <SelectField
          of={GUARDRAILS}
          {...setting('guardrails.pii', 'Such as email addresses and card numbers.')}
        />
        <FlagField
          {...setting(
            'strip_refused_tools',
            'When a request offers a model a tool that is never allowed, the relay goes on without that tool. When off, it refuses the request.',
          )}
        />
      </Panel>
      <Panel title="Anomalies" description="A finding blocks nothing, unless you say so here.">
        <ChecksField
          of={HALTING}
          {...setting(
            'halt_on_findings',
            'The run that such a finding is about stays halted until a member lifts that.',
          )}
        />
        <Autocomplete
          data={TIME_ZONES}
          limit={6}
          {...setting('time_zone', 'In which the hours of the week are compared.')}
        />
      </Panel>
      <Panel title="Skills" description="How far a skill is trusted before anyone has read it.">
        <FlagField
          {...setting(
            'quarantine_new_skills',
            'Hold each call of a skill that is first seen in traffic, until it is given a mode.',
          )}
        />
        <LinesField
          isCode
          rows={3}
          {...setting(
            'skill_signers',
            'Ed25519 public keys whose signature on a skill is trusted: PEM text, or one on each line.',
          )}
        />
      </Panel>
      <Panel title="Load and outages" description="When a key asks too often, or the database is down.">
        <TextField
          required
          min={1}
          {...adminsNumber(
            'rate_limit_per_second',
            'For keys with no limit of their own. Further calls are told to try again.',
          )}
        />
        <TextField
          required
          min={0}
          {...adminsNumber(
            'last_known_policy_seconds',
            'How long calls are still decided while the database is down; 0 refuses them. Meanwhile a late edit, halt or revoked key may not bind.',
          )}
        />
      </Panel>
    </SimpleGrid>
  );
}
