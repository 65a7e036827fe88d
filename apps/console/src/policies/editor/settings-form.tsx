import { Fieldset, SimpleGrid, Stack, Switch, Text } from '@mantine/core';
import { useRefusal } from '../../api/session';
import { Quiet } from '../../parts/quiet';
import { plural } from '../../words/sentences';
import type { PolicyDocument, PolicySettings } from '../document/policy-document';
import { SelectField } from '../../forms/fields';
import { TextField } from '../fields';

const DEFAULT_VERDICTS: Record<PolicySettings['default_verdict'], string> = {
  allow: 'Allow',
  audit: 'Audit: allow, and mark for review',
  deny: 'Deny',
};
const AFTER_DENIAL: Record<PolicySettings['after_denial'], string> = {
  none: 'Judge it by the rules',
  hold: 'Hold it',
  deny: 'Deny it',
};
const SCOPES: Record<PolicySettings['state_scope'], string> = {
  run: 'Each run',
  subject: 'Each subject',
  workspace: 'The whole workspace',
};
const SWITCHES = [
  ['enabled', 'Enabled', 'When it is off, its keys go by the default policy.'],
  ['is_default', 'Default policy', 'It judges the keys that have no policy of their own.'],
  ['shadow_mode', 'Shadow mode', 'It stops nothing, and records what it would have done.'],
] as const;

interface SettingsFormProps {
  policy: PolicyDocument;
  onChange: (policy: PolicyDocument) => void;
}

export function SettingsForm({ policy, onChange }: SettingsFormProps) {
  const refusal = useRefusal('developer');
  const set = (changed: Partial<PolicySettings>) => onChange({ ...policy, ...changed });
  return (
    <Fieldset variant="unstyled" disabled={!!refusal} maw={960}>
      {refusal && (
        <Text size="sm" c="dimmed" mb="sm">
          {refusal}
        </Text>
      )}
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="md">
        <Stack gap="sm">
          <TextField label="Name" value={policy.name} onChange={(name) => set({ name })} />
          <SelectField
            label="When no rule matches"
            of={DEFAULT_VERDICTS}
            value={policy.default_verdict}
            onChange={(default_verdict) => set({ default_verdict })}
          />
          <SelectField
            label="When a refused effect comes again by another command or tool"
            of={AFTER_DENIAL}
            value={policy.after_denial}
            onChange={(after_denial) => set({ after_denial })}
          />
          <SelectField
            label="Count spend, sequences and refusals for"
            of={SCOPES}
            value={policy.state_scope}
            onChange={(state_scope) => set({ state_scope })}
          />
        </Stack>
        <Stack gap="md" pt={4}>
          {SWITCHES.map(([field, label, description]) => (
            <Switch
              key={field}
              {...{ label, description }}
              disabled={!!refusal}
              checked={policy[field]}
              onChange={({ target }) => set({ [field]: target.checked })}
            />
          ))}
          {policy.tools.length > 0 && (
            <Quiet>
              It has {plural(policy.tools.length, 'declaration')} of how to read a tool. They are in the YAML.
            </Quiet>
          )}
        </Stack>
      </SimpleGrid>
    </Fieldset>
  );
}
