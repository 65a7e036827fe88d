import { IconGavel } from '@tabler/icons-react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { AgentText } from '../../agent-text/agent-text';
import { withQuery } from '../../api/client';
import { Page, Panel } from '../../parts/page';
import { RoleButton } from '../../parts/role-button';
import { RowLink, RowLinks } from '../../parts/row-links';
import { Empty, Loaded } from '../../parts/states';
import { PolicyTags } from '../policy-tags';
import { useAllPolicies } from '../requests';

/** Leads to the default policy with the rule's form open. With no default in force, it asks which policy. */
export function WriteRulePage() {
  const tool_name = useSearchParams()[0].get('tool_name');
  const policies = useAllPolicies();
  const navigate = useNavigate();
  if (!tool_name) return <Navigate to="/policies" replace />;
  const addressOf = (id: string) => withQuery(`/policies/${id}`, { tool_name });
  // What was read on an earlier visit may name a policy that is no longer the default.
  const data = policies.isFetchedAfterMount && !policies.error ? policies.data : undefined;
  const inForce = data?.find(({ is_default, enabled }) => is_default && enabled);
  if (inForce) return <Navigate to={addressOf(inForce.id)} replace />;

  const create = (
    <RoleButton needs="developer" onClick={() => void navigate(addressOf('new'))}>
      Create a default policy
    </RoleButton>
  );
  return (
    <Page
      title="Write a rule"
      description={
        <>
          For the tool <AgentText code>{tool_name}</AgentText>
        </>
      }
    >
      <Loaded from={{ ...policies, data }}>
        {(items) => (
          <Panel title="Choose its policy" description="No default policy is in force." actions={create}>
            {items.length === 0 ? (
              <Empty icon={IconGavel} title="No policy yet" />
            ) : (
              <RowLinks>
                {items.map((policy) => (
                  <RowLink
                    key={policy.id}
                    to={addressOf(policy.id)}
                    title={<AgentText>{policy.name}</AgentText>}
                    aside={<PolicyTags {...policy} />}
                  />
                ))}
              </RowLinks>
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
