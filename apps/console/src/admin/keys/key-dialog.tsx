import type { IssuedKey, KeyScope, NewKey } from '@toolwarden/contracts';
import { api, serverNow } from '../../api/client';
import { FormDialog } from '../../parts/form-dialog';
import { Notice } from '../../parts/notice';
import { RadioField, TextField } from '../../forms/fields';
import type { EditorProps } from '../../forms/save-dialog';
import { useForm } from '../../forms/use-form';
import { DAY_MS, MINUTE_MS } from '../../words/durations';
import { PolicyField } from './key-policy';
import { RateLimitField, rateLimitOf } from './key-rate-limit';
import { KEYS, SCOPES } from './keys';

// We know the server's clock only to within seconds, and it refuses an exception of more than an hour.
const MARGIN_MS = 10_000;

const { watch: _watch, ...CALLING_SCOPES } = SCOPES;

export function KeyDialog({
  isException,
  onCreated,
  onClose,
}: EditorProps<never, IssuedKey> & { isException?: boolean }) {
  const { draft, fields, marking } = useForm({
    name: '',
    subject: '',
    scope: 'gateway',
    firewall_policy_id: '',
    lifetime: isException ? '30' : '',
    rate_limit_per_second: '',
    exception: '',
  });
  const send = async () => {
    const lifetimeMs = Number(draft.lifetime) * (isException ? MINUTE_MS : DAY_MS);
    const body: NewKey = {
      name: draft.name.trim(),
      subject: draft.subject.trim() || undefined,
      scope: draft.scope as KeyScope,
      firewall_policy_id: draft.firewall_policy_id || null,
      expires_at: draft.lifetime ? new Date(serverNow() + lifetimeMs - MARGIN_MS).toISOString() : null,
      rate_limit_per_second: rateLimitOf(draft.rate_limit_per_second),
      exception: isException ? { reason: draft.exception } : undefined,
    };
    return marking(api<IssuedKey>('POST', KEYS.path, { body }));
  };
  const lifetime = isException
    ? { label: 'Minutes until it expires', description: 'An hour at most.', max: 60, required: true }
    : { label: 'Days until it expires', description: 'Blank for never.', max: 36_500 };
  return (
    <FormDialog
      title={isException ? 'New exception key' : 'New key'}
      submitLabel={isException ? 'Grant it' : 'Create'}
      isDangerous={isException}
      onDone={onCreated}
      {...{ send, onClose }}
    >
      {isException && (
        <Notice tone="warn">
          For going around the usual policy, briefly. All that this key does is marked on the record, with
          your name and reason.
        </Notice>
      )}
      <TextField label="Name" required data-autofocus {...fields.name} />
      {isException && <TextField label="Reason" required {...fields.exception} />}
      <TextField
        label="Subject"
        description={`Who policies and the record see. Blank for the name${isException ? '; exception: is put before it' : ''}.`}
        {...fields.subject}
      />
      <RadioField label="Scope" of={isException ? CALLING_SCOPES : SCOPES} {...fields.scope} />
      <PolicyField required={isException} {...fields.firewall_policy_id} />
      <TextField type="number" min={1} {...lifetime} {...fields.lifetime} />
      <RateLimitField {...fields.rate_limit_per_second} />
    </FormDialog>
  );
}
