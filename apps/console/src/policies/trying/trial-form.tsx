import { Button, Grid, Group, SimpleGrid, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFlask } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ExplainedDecision, Stage } from '@toolwarden/contracts';
import type { RuleDraft } from '@toolwarden/policy';
import { type SubmitEvent, useState } from 'react';
import { api } from '../../api/client';
import { RoleButton } from '../../parts/role-button';
import { Empty, Failure, Loading } from '../../parts/states';
import { keysOf } from '../../parts/tags';
import { type Draft, obstacleOf } from '../editor/use-draft';
import { SelectField } from '../../forms/fields';
import { TextField } from '../fields';
import { STAGES } from '../rules/vocabulary';
import { TrialResult } from './trial-result';

const DETAILS = {
  subject: 'Subject',
  skill_name: 'Skill',
  target: 'Target',
  destination: 'Destination',
  cwd: 'Directory',
  cost_cents: 'Cost, in cents',
  resolves_to: 'Names resolve to',
};

type Typed = Partial<Record<keyof typeof DETAILS | 'tool_name' | 'arguments', string>> & { stage: Stage };

/** The arguments go as their text, so the server reads them as strictly as an agent's. */
function trialOf({ subject, resolves_to, cost_cents, ...call }: Typed) {
  return {
    call: { ...call, cost_cents: cost_cents && Number(cost_cents) },
    subject,
    resolves_to: resolves_to?.split(/[\s,]+/).filter(Boolean),
  };
}

interface TrialFormProps {
  draft: Draft;
  isShown: boolean;
  onOpenRule: (rule: RuleDraft) => void;
}

/** The call that was tried last is tried again whenever the draft changes. */
export function TrialForm({ draft, isShown, onOpenRule }: TrialFormProps) {
  const { policy, text } = draft;
  const [typed, setTyped] = useState<Typed>({ stage: 'mcp' });
  const [tried, setTried] = useState<Typed>();
  const [hasDetails, details] = useDisclosure();
  const trial = useQuery({
    queryKey: ['trial', tried, isShown && text],
    queryFn: ({ signal }) =>
      api<ExplainedDecision>('POST', '/firewall/test', {
        body: { ...trialOf(tried ?? typed), policy },
        signal,
      }),
    enabled: isShown && !!tried && !!policy,
    gcTime: 0,
  });
  const bound = (field: Exclude<keyof Typed, 'stage'>) => ({
    code: true,
    value: typed[field] ?? '',
    onChange: (value: string) => setTyped({ ...typed, [field]: value || undefined }),
  });
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (tried === typed && policy) void trial.refetch();
    setTried(typed);
  };

  function outcome() {
    if (!tried)
      return (
        <Empty icon={IconFlask} title="See which rule decides">
          The draft judges the call as the first of a new run. Nothing is run, held or recorded.
        </Empty>
      );
    if (trial.error) return <Failure title="The call could not be judged" error={trial.error} />;
    if (!policy || !trial.data) return obstacleOf(draft) ?? <Loading />;
    return <TrialResult decision={trial.data} isStale={tried !== typed} {...{ policy, onOpenRule }} />;
  }

  return (
    <Grid gap="lg">
      <Grid.Col span={{ base: 12, md: 5 }}>
        <form onSubmit={submit} aria-label="The call">
          <Stack gap="xs">
            <TextField label="Tool name" placeholder="bash" {...bound('tool_name')} />
            <TextField
              label="Arguments, as JSON"
              placeholder='{"command": "git push"}'
              isLong
              rows={4}
              {...bound('arguments')}
            />
            {hasDetails && (
              <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
                <SelectField
                  label="Stage"
                  of={STAGES}
                  value={typed.stage}
                  onChange={(stage) => setTyped({ ...typed, stage })}
                />
                {keysOf(DETAILS).map((field) => (
                  <TextField key={field} label={DETAILS[field]} {...bound(field)} />
                ))}
              </SimpleGrid>
            )}
            <Group gap="xs">
              <RoleButton needs="viewer" type="submit" blockedBy={obstacleOf(draft)}>
                Try it
              </RoleButton>
              {!hasDetails && (
                <Button variant="default" onClick={details.open}>
                  More fields
                </Button>
              )}
            </Group>
          </Stack>
        </form>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 7 }}>
        <section aria-label="The decision" aria-live="polite">
          {outcome()}
        </section>
      </Grid.Col>
    </Grid>
  );
}
