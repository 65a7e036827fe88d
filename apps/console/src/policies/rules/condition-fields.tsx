import { Button, Checkbox, CloseButton, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { Egress, RuleDraft } from '@toolwarden/policy';
import type { ReactNode } from 'react';
import { AgentBlock } from '../../agent-text/agent-text';
import { keysOf } from '../../parts/tags';
import { toYaml } from '../document/policy-text';
import { ChecksField, SelectField } from '../../forms/fields';
import { LinesField, TextField } from '../fields';
import classes from '../policies.module.css';
import { ClauseFields } from './clause-fields';
import type { ClauseForm, FormPart } from './rule-form';
import { EFFECTS, egressListsOf, STAGES } from './vocabulary';

// One that is added and left empty is an error: dropping it would widen the rule.
const CONDITIONS = {
  command_glob: { name: 'Command', blank: '' },
  effects: { name: 'Effects', blank: [] },
  egress: { name: 'Destination', blank: {} },
  target_glob: { name: 'Target', blank: '' },
  subject_glob: { name: 'Subject', blank: '' },
  skill_name_glob: { name: 'Skill', blank: '' },
  stage: { name: 'Stage', blank: 'mcp' },
} satisfies { [Field in keyof RuleDraft]?: { name: string; blank: RuleDraft[Field] } };
type Condition = keyof typeof CONDITIONS;

export function ConditionFields(part: FormPart) {
  const { form, set, errorOf } = part;
  const { clauses, sequence } = form;
  const isSet = (field: Condition) => form[field] !== undefined;
  const addClause = () => {
    const blank: ClauseForm = { path: '', op: 'eq', key: (clauses.at(-1)?.key ?? 0) + 1 };
    set({ clauses: [...clauses, blank] });
  };
  return (
    <Stack gap="xs">
      {clauses.map((clause, place) => (
        <Removable
          key={clause.key}
          name={`Argument ${place + 1}`}
          onRemove={() => set({ clauses: clauses.toSpliced(place, 1) })}
        >
          <ClauseFields
            clause={clause}
            errorOf={(field) => errorOf(`args_match.clauses[${place}].${field}`)}
            onChange={(changed) => set({ clauses: clauses.with(place, changed) })}
          />
        </Removable>
      ))}
      {keysOf(CONDITIONS)
        .filter(isSet)
        .map((field) => (
          <Removable key={field} name={CONDITIONS[field].name} onRemove={() => set({ [field]: undefined })}>
            <ConditionField {...part} field={field} />
          </Removable>
        ))}
      {sequence && (
        <div>
          <Text size="sm" mb={4}>
            The call completes this sequence. It is kept as it is; change it in the YAML.
          </Text>
          <AgentBlock>{toYaml(sequence).trimEnd()}</AgentBlock>
        </div>
      )}
      <Group gap={6}>
        <Add name="Argument" onClick={addClause} />
        {keysOf(CONDITIONS)
          .filter((field) => !isSet(field))
          .map((field) => (
            <Add
              key={field}
              name={CONDITIONS[field].name}
              onClick={() => set({ [field]: CONDITIONS[field].blank })}
            />
          ))}
      </Group>
    </Stack>
  );
}

function Add({ name, onClick }: { name: string; onClick: () => void }) {
  return (
    <Button
      size="compact-xs"
      variant="default"
      h={26}
      aria-label={`Add: ${name}`}
      leftSection={<IconPlus size={12} aria-hidden />}
      onClick={onClick}
    >
      {name}
    </Button>
  );
}

function Removable({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove: () => void;
  children: ReactNode;
}) {
  return (
    <div className={classes.condition}>
      {children}
      <CloseButton aria-label={`Remove: ${name}`} onClick={onRemove} />
    </div>
  );
}

function ConditionField({ field, ...part }: FormPart & { field: Condition }) {
  const { form, set, errorOf } = part;
  const shared = {
    label: CONDITIONS[field].name,
    error: errorOf(field),
    onChange: (value: unknown) => set({ [field]: value }),
  };
  if (field === 'egress') return <EgressFields {...part} />;
  if (field === 'stage') return <SelectField {...shared} of={STAGES} value={form.stage ?? 'mcp'} />;
  if (field === 'effects')
    return <ChecksField {...shared} label="Any of these effects" of={EFFECTS} value={form.effects ?? []} />;
  return (
    <TextField
      {...shared}
      code
      value={form[field] ?? ''}
      placeholder={field === 'command_glob' ? 'git push *' : undefined}
    />
  );
}

function EgressFields({ form: { egress, verdict }, set, errorOf }: FormPart) {
  const { scope, exceptions } = egressListsOf(verdict);
  const change = (changed: Egress) => set({ egress: { ...egress, ...changed } });
  const listField = (list: 'allow' | 'deny', label: string, placeholder: string) => (
    <LinesField
      key={list}
      {...{ label, placeholder }}
      description={`The ${list} list: a host, *.suffix or range on each line.`}
      error={errorOf(`egress.${list}`)}
      value={egress?.[list] ?? []}
      onChange={(lines) =>
        change({ [list]: lines.length > 0 ? lines.map((line) => line.trim()) : undefined })
      }
    />
  );
  return (
    <Stack gap="xs">
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs" verticalSpacing={6}>
        {listField(scope, 'Goes to', 'Anywhere')}
        {listField(exceptions, 'Except', 'No exception')}
      </SimpleGrid>
      <Checkbox
        size="xs"
        label="Also compare the addresses that a name resolves to"
        checked={egress?.resolve ?? false}
        onChange={({ target }) => change({ resolve: target.checked || undefined })}
      />
    </Stack>
  );
}
