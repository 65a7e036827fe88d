import { Checkbox, SimpleGrid } from '@mantine/core';
import type { ApprovalTerms } from '@toolwarden/contracts';
import { keysOf } from '../../parts/tags';
import { ChecksField, SelectField } from '../../forms/fields';
import { LinesField, NumberField, TextField } from '../fields';
import { type FormPart, mayGoOn } from './rule-form';
import { DETECTORS, RULE_VERDICTS } from './vocabulary';

const TERMS: Record<keyof ApprovalTerms, { label: string; placeholder: string }> = {
  reviewers: { label: 'Reviewers', placeholder: '1' },
  wait_seconds: { label: 'Seconds to wait', placeholder: '86400' },
  ttl_seconds: { label: 'Seconds to use it', placeholder: '900' },
  retries: { label: 'Retries', placeholder: '0' },
};

const unlessEmpty = <Item,>(list: Item[]) => (list.length > 0 ? list : undefined);

export function VerdictFields({ form, set, errorOf }: FormPart) {
  const { verdict, approval, sanitize } = form;
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs" verticalSpacing="xs">
        <SelectField
          label="Verdict"
          of={RULE_VERDICTS}
          value={verdict}
          onChange={(verdict) => set({ verdict })}
        />
        <TextField
          label="Reason for the agent"
          placeholder="The label"
          value={form.reason ?? ''}
          error={errorOf('reason')}
          onChange={(reason) => set({ reason: reason || undefined })}
        />
      </SimpleGrid>
      {verdict === 'pending_approval' && (
        <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs" verticalSpacing="xs">
          {keysOf(TERMS).map((term) => (
            <NumberField
              key={term}
              {...TERMS[term]}
              value={approval?.[term]}
              error={errorOf(`approval.${term}`)}
              onChange={(value) => set({ approval: { ...approval, [term]: value } })}
            />
          ))}
        </SimpleGrid>
      )}
      {verdict === 'sanitize' && (
        <>
          <ChecksField
            label="Redact"
            of={DETECTORS}
            value={sanitize?.presets ?? []}
            onChange={(presets) => set({ sanitize: { ...sanitize, presets: unlessEmpty(presets) } })}
          />
          <LinesField
            label="Also redact"
            description="An RE2 expression on each line."
            value={sanitize?.custom ?? []}
            error={errorOf('sanitize')}
            onChange={(custom) => set({ sanitize: { ...sanitize, custom: unlessEmpty(custom) } })}
          />
        </>
      )}
      {verdict === 'cap_cost' && (
        <NumberField
          label="Cap, in cents"
          value={form.cap_cost_cents}
          error={errorOf('cap_cost_cents')}
          onChange={(cap_cost_cents) => set({ cap_cost_cents })}
        />
      )}
      {mayGoOn(verdict) && (
        <Checkbox
          size="xs"
          label="Go on, and let a later rule decide"
          checked={form.continue ?? false}
          onChange={({ target }) => set({ continue: target.checked || undefined })}
        />
      )}
    </>
  );
}
