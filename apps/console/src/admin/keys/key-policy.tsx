import type { Key } from '@toolwarden/contracts';
import type { PolicySummary } from '@toolwarden/policy';
import { AgentText } from '../../agent-text/agent-text';
import { visibleText } from '../../agent-text/pieces';
import { api } from '../../api/client';
import { FormDialog } from '../../parts/form-dialog';
import { PageLink } from '../../parts/links';
import { Loaded } from '../../parts/states';
import { SelectField } from '../../forms/fields';
import { type Field, useForm } from '../../forms/use-form';
import { useAllPolicies } from '../../policies/requests';
import { pathOf } from '../../resources/resource';
import { KEYS } from './keys';

const nameOf = ({ name, enabled }: PolicySummary) => (enabled ? name : `${name} (disabled)`);

export function KeyPolicy({ of: { firewall_policy_id: id, revoked_at, scope } }: { of: Key }) {
  const policy = useAllPolicies().data?.find((candidate) => candidate.id === id);
  if (!id) return revoked_at || scope === 'watch' ? 'None' : 'The default';
  return (
    <PageLink to={`/policies/${id}`}>
      <AgentText limit={120}>{policy ? nameOf(policy) : 'Its own'}</AgentText>
    </PageLink>
  );
}

export function PolicyField({ required, ...field }: Field<string> & { required?: boolean }) {
  return (
    <Loaded from={useAllPolicies()}>
      {(policies) => (
        <SelectField
          label="Policy"
          description="What judges its calls."
          required={required}
          of={{
            '': required ? 'Choose a policy' : "The workspace's default",
            ...Object.fromEntries(policies.map((policy) => [policy.id, visibleText(nameOf(policy))])),
          }}
          {...field}
        />
      )}
    </Loaded>
  );
}

export function PolicyDialog({ of: key, onClose }: { of: Key; onClose: () => void }) {
  const { draft, fields } = useForm({ policy: key.firewall_policy_id ?? '' });
  return (
    <FormDialog
      title="Change the key's policy"
      submitLabel="Save"
      notice="The policy judges the key's next call."
      send={() => api('PATCH', pathOf(KEYS, key.id), { body: { firewall_policy_id: draft.policy || null } })}
      onClose={onClose}
    >
      <PolicyField {...fields.policy} />
    </FormDialog>
  );
}
