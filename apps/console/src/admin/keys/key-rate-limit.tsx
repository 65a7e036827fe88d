import type { Key } from '@toolwarden/contracts';
import { api } from '../../api/client';
import { TextField } from '../../forms/fields';
import { type Field, useForm } from '../../forms/use-form';
import { FormDialog } from '../../parts/form-dialog';
import { pathOf } from '../../resources/resource';
import { KEYS } from './keys';

export const rateLimitOf = (typed: string): number | null => (typed ? Number(typed) : null);

export const RateLimitField = (field: Field<string>) => (
  <TextField
    type="number"
    min={1}
    label="Calls a second"
    description="Blank for the workspace's setting."
    {...field}
  />
);

export function RateLimitDialog({ of: key, onClose }: { of: Key; onClose: () => void }) {
  const { draft, fields, marking } = useForm({
    rate_limit_per_second: String(key.rate_limit_per_second ?? ''),
  });
  const body = { rate_limit_per_second: rateLimitOf(draft.rate_limit_per_second) };
  return (
    <FormDialog
      title="Change the key's rate limit"
      submitLabel="Save"
      notice="The rate limit was saved."
      send={() => marking(api('PATCH', pathOf(KEYS, key.id), { body }))}
      onClose={onClose}
    >
      <RateLimitField {...fields.rate_limit_per_second} />
    </FormDialog>
  );
}
