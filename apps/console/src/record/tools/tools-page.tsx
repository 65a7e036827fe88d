import { Button, Card, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconShieldCheck, IconTool } from '@tabler/icons-react';
import type { DiscoveredTool } from '@toolwarden/contracts';
import { Link } from 'react-router';
import { AgentText } from '../../agent-text/agent-text';
import { withQuery } from '../../api/client';
import { useList } from '../../api/reading';
import { useRefusal } from '../../api/session';
import { PageLink } from '../../parts/links';
import { Page } from '../../parts/page';
import { RoleButton } from '../../parts/role-button';
import { Empty } from '../../parts/states';
import { type Column, ListTable } from '../../parts/tables';
import { Tag } from '../../parts/tags';
import { Ago } from '../../parts/times';
import { useUrlState } from '../../parts/url-state';
import { formatNumber } from '../../words/sentences';
import { Few, Name, Subjects, VerdictCounts } from '../bits';
import { choicesOf, EVENT_FIELDS } from '../filters/fields';
import { shortly } from '../short-text';
import { FilterBar } from '../filters/filter-bar';
import { useAllPolicies } from '../../policies/requests';

const COLUMNS: Column<DiscoveredTool>[] = [
  {
    title: 'Tool',
    width: '18%',
    cell: ({ tool_name }) => (
      <PageLink to="/events" query={{ tool_name }}>
        <Name>{tool_name}</Name>
      </PageLink>
    ),
  },
  { title: 'Coverage', width: '23%', cell: (tool) => <Coverage {...tool} /> },
  { title: 'Subjects', width: '14%', cell: ({ subjects }) => <Subjects of={subjects} /> },
  {
    title: 'Verdicts',
    cell: ({ verdicts, calls }) =>
      calls > 0 ? <VerdictCounts verdicts={verdicts} /> : 'Only offered to a model',
  },
  { title: 'Calls', kind: 'number', cell: ({ calls }) => formatNumber(calls) },
  { title: 'Last seen', kind: 'number', cell: ({ last_seen }) => <Ago at={last_seen} /> },
  {
    title: 'Actions',
    kind: 'actions',
    cell: (tool) => (
      <Group gap="sm" wrap="nowrap" display="inline-flex">
        {tool.status === 'gap' && <WriteRule {...tool} />}
        {tool.calls > 0 && (
          <PageLink to="/anomalies/baselines" query={{ tool_name: tool.tool_name }}>
            Baseline
          </PageLink>
        )}
      </Group>
    ),
  },
];

export function ToolsPage() {
  const [filters, setFilters] = useUrlState(['policy_id', 'tool_name', 'subject', 'from', 'to']);
  const [view, setView] = useUrlState(['status']);
  const status = view.status === 'gap' || view.status === 'covered' ? view.status : undefined;
  const list = useList<DiscoveredTool>('/firewall/discovered-tools', { ...filters, status });
  const policies = useAllPolicies().data ?? [];
  const { tool_name, subject, from, to } = EVENT_FIELDS;
  const policy_id = {
    label: 'Policy',
    any: 'Against the policies in force',
    options: Object.fromEntries(policies.map(({ id, name }) => [id, `Against ${shortly(name)}`])),
  };
  const statuses = (
    <SegmentedControl
      aria-label="Show"
      size="xs"
      data={choicesOf({ all: 'All', gap: 'Gaps', covered: 'Covered' })}
      value={status ?? 'all'}
      onChange={(value) => setView({ status: value === 'all' ? null : value })}
    />
  );
  const empty =
    Object.keys(filters).length > 0 || status === 'covered' ? (
      <Empty icon={IconTool} title="No tool matches" />
    ) : status === 'gap' ? (
      <Empty icon={IconShieldCheck} title="No gaps">
        No tool was seen that lacks a rule.
      </Empty>
    ) : (
      <Empty icon={IconTool} title="No tool was seen yet">
        Each tool that an agent calls, or offers to a model, shows here.
      </Empty>
    );
  return (
    <Page
      title="Tools"
      description="What agents have used. A gap is a tool that no rule covers, so that it is left to the default verdict."
      actions={statuses}
    >
      <Card>
        <Stack gap="sm">
          <FilterBar
            fields={{ policy_id, tool_name, subject, from, to }}
            values={filters}
            onChange={setFilters}
          />
          <ListTable label="Tools" {...{ list, empty }} columns={COLUMNS} keyOf={(tool) => tool.tool_name} />
        </Stack>
      </Card>
    </Page>
  );
}

function Coverage({ status, rules }: DiscoveredTool) {
  return (
    <>
      {status === 'gap' ? <Tag tone="warn">Gap</Tag> : <Tag tone="good">Covered</Tag>}{' '}
      <Text span size="xs" c="dimmed">
        {status === 'gap' && rules.length > 0 && 'Covered only for some keys or stages, by '}
        <Few of={rules} most={2}>
          {({ policy, label }) => <AgentText limit={120}>{`${label} (${policy})`}</AgentText>}
        </Few>
      </Text>
    </>
  );
}

function WriteRule({ tool_name }: DiscoveredTool) {
  const look = { size: 'compact-sm', variant: 'default', fz: 'xs', children: 'Write a rule' };
  if (useRefusal('developer')) return <RoleButton needs="developer" {...look} />;
  return <Button component={Link} to={withQuery('/policies/write-rule', { tool_name })} {...look} />;
}
