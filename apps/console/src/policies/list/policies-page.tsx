import { Card } from '@mantine/core';
import { IconGavel, IconPlus } from '@tabler/icons-react';
import type { ListedPolicy } from '@toolwarden/policy';
import { useNavigate } from 'react-router';
import { AgentText } from '../../agent-text/agent-text';
import { useList } from '../../api/reading';
import { PageLink } from '../../parts/links';
import { Notice } from '../../parts/notice';
import { Page } from '../../parts/page';
import { RoleButton } from '../../parts/role-button';
import { Empty } from '../../parts/states';
import { type Column, ListTable } from '../../parts/tables';
import { VerdictTag } from '../../parts/tags';
import { Ago } from '../../parts/times';
import { formatNumber, plural } from '../../words/sentences';
import { PolicyTags } from '../policy-tags';
import { POLICIES } from '../requests';

function judgedBy({ enabled, is_default, attached_keys }: ListedPolicy): string {
  const attached = plural(attached_keys, 'key');
  if (!enabled) return attached_keys > 0 ? `None (attached to ${attached})` : 'None';
  if (!is_default) return attached_keys > 0 ? attached : 'None';
  return attached_keys > 0 ? `${attached}, and all without a policy` : 'All without a policy';
}

const COLUMNS: Column<ListedPolicy>[] = [
  {
    title: 'Name',
    cell: ({ id, name }) => (
      <PageLink to={`/policies/${id}`}>
        <AgentText>{name}</AgentText>
      </PageLink>
    ),
  },
  { title: 'State', cell: (policy) => <PolicyTags {...policy} /> },
  { title: 'Keys it judges', cell: judgedBy },
  { title: 'Rules', kind: 'number', cell: ({ rule_count }) => formatNumber(rule_count) },
  { title: 'Otherwise', cell: ({ default_verdict }) => <VerdictTag verdict={default_verdict} /> },
  { title: 'Changed', cell: ({ updated_at }) => <Ago at={updated_at} /> },
];

export function PoliciesPage() {
  const list = useList<ListedPolicy>(POLICIES, { limit: 25 });
  const navigate = useNavigate();
  const lacksDefault =
    !!list.data?.length &&
    !list.hasMore &&
    !list.data.some(({ is_default, enabled }) => is_default && enabled);
  return (
    <Page
      title="Policies"
      description="A call is judged by its key's own policy, or else by the default."
      actions={
        <RoleButton
          needs="developer"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => void navigate('/policies/new')}
        >
          New policy
        </RoleButton>
      }
    >
      {lacksDefault && (
        <Notice tone="warn" title="No default policy is in force">
          Every call of a key without a policy of its own is allowed.
        </Notice>
      )}
      <Card>
        <ListTable
          label="Policies"
          list={list}
          columns={COLUMNS}
          keyOf={({ id }) => id}
          empty={
            <Empty icon={IconGavel} title="No policy yet">
              Until there is one, every call is allowed.{' '}
              <PageLink to="/policies/new">Start from a preset, or from the calls that were seen.</PageLink>
            </Empty>
          }
        />
      </Card>
    </Page>
  );
}
