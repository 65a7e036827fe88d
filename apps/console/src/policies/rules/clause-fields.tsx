import { Checkbox, Group, SimpleGrid, Stack } from '@mantine/core';
import type { Clause } from '@toolwarden/policy';
import { useState } from 'react';
import { ChecksField, SelectField } from '../../forms/fields';
import { LinesField, NumberField, TextField } from '../fields';
import { kindOf, typedAs, valueOf } from './clause-values';
import type { ClauseForm, FormPart } from './rule-form';
import { type Detector, DETECTORS, OPERATORS } from './vocabulary';

const INPUTS = {
  eq: 'value',
  contains: 'value',
  in: 'values',
  glob: 'text',
  regex: 'text',
  gt: 'number',
  gte: 'number',
  lt: 'number',
  lte: 'number',
  cidr_match: 'texts',
  path_within: 'texts',
  detects: 'detectors',
  exists: 'presence',
} as const satisfies Record<Clause['op'], string>;

const MATCHES = { one: 'Its one value', any: 'Any of its values', every: 'Every value' };

interface ClauseFieldsProps extends Pick<FormPart, 'errorOf'> {
  clause: ClauseForm;
  onChange: (clause: ClauseForm) => void;
}

export function ClauseFields({ clause, onChange, errorOf }: ClauseFieldsProps) {
  const set = (changed: Partial<ClauseForm>) => onChange({ ...clause, ...changed });
  const { path, op, match = 'one', not = false, value } = clause;
  const chooseTest = (next: Clause['op']) =>
    set({
      op: next,
      value: INPUTS[next] === INPUTS[op] ? value : undefined,
      not: next === 'exists' ? undefined : clause.not,
    });
  return (
    <Stack gap={6}>
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xs" verticalSpacing={6}>
        <TextField
          code
          label="Argument"
          placeholder="$.amount"
          value={path}
          error={errorOf('path')}
          onChange={(path) => set({ path })}
        />
        <SelectField
          label="Take"
          of={MATCHES}
          value={match}
          onChange={(next) => set({ match: next === 'one' ? undefined : next })}
        />
        <SelectField label="Test" of={OPERATORS} value={op} onChange={chooseTest} />
      </SimpleGrid>
      <ValueField
        key={INPUTS[op]}
        input={INPUTS[op]}
        value={value}
        error={errorOf('value')}
        onChange={(value) => set({ value })}
      />
      {op !== 'exists' && (
        <Group mt={2}>
          <Checkbox
            size="xs"
            label="Negate the test"
            checked={not}
            onChange={({ target }) => set({ not: target.checked || undefined })}
          />
        </Group>
      )}
    </Stack>
  );
}

interface ValueFieldProps {
  input: (typeof INPUTS)[Clause['op']];
  value: unknown;
  error: string | undefined;
  onChange: (value: unknown) => void;
}

function ValueField({ input, value, error, onChange }: ValueFieldProps) {
  const [typed, setTyped] = useState(() => typedAs(value));
  const field = { label: 'Value', error, onChange };
  const list: unknown[] = [value ?? []].flat();
  switch (input) {
    case 'value':
      return (
        <TextField
          {...field}
          code
          value={typed}
          description={
            value !== undefined && `Compared as ${kindOf(value)}. Double quotes make anything text.`
          }
          onChange={(text) => {
            setTyped(text);
            onChange(text === '' ? undefined : valueOf(text));
          }}
        />
      );
    case 'values':
      return (
        <LinesField
          {...field}
          description="One on each line. Double quotes make anything text."
          value={list.map(typedAs)}
          onChange={(lines) => onChange(lines.map((line) => valueOf(line.trim())))}
        />
      );
    case 'text':
      return (
        <TextField
          {...field}
          code
          value={(value as string | undefined) ?? ''}
          onChange={(text) => onChange(text || undefined)}
        />
      );
    case 'texts':
      return <LinesField {...field} description="One on each line." value={list as string[]} />;
    case 'number':
      return <NumberField {...field} value={value as number | undefined} />;
    case 'detectors':
      return <ChecksField {...field} label="Any of" of={DETECTORS} value={list as Detector[]} />;
    case 'presence':
      return (
        <SelectField
          {...field}
          of={{ there: 'It is there', missing: 'It is missing or null' }}
          value={value === false ? 'missing' : 'there'}
          onChange={(choice) => onChange(choice === 'there')}
        />
      );
  }
}
