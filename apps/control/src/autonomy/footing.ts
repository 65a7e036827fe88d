import { readSettings } from '@toolwarden/configuration';
import { canonicalJson } from '@toolwarden/contracts';
import type { LevelSettings } from '@toolwarden/presets';
import type { EntityManager } from 'typeorm';
import { readRevision } from '../policies/policy-records';
import { policies } from '../tables';

/** A stored format: all that a change of level touches, at one moment. */
export interface Footing {
  settings: LevelSettings;
  policies: { id: string; name: string; revision: string; is_default: boolean }[];
}

/** The default policy, and those that are named. */
export async function readFooting(
  manager: EntityManager,
  workspace_id: string,
  named: ({ id: string } | { name: string })[],
): Promise<Footing> {
  const { observe_mode, guardrails } = await readSettings(manager, workspace_id);
  const rows = await manager.findBy(
    policies,
    [{ is_default: true }, ...named].map((which) => ({ workspace_id, ...which })),
  );
  return {
    settings: { observe_mode, guardrails },
    policies: rows.map(({ id, name, revision, is_default }) => ({ id, name, revision, is_default })),
  };
}

/** By content, so that a change which was itself undone is none. */
export async function changesSince(
  manager: EntityManager,
  workspaceId: string,
  then: Footing,
): Promise<string[]> {
  const now = await readFooting(
    manager,
    workspaceId,
    then.policies.map(({ id }) => ({ id })),
  );
  const contentOf = async ({ id, revision }: Footing['policies'][number]) =>
    canonicalJson({ ...(await readRevision(manager, workspaceId, id, revision)).policy, is_default: null });

  const changes = (['observe_mode', 'guardrails'] as const)
    .filter((setting) => canonicalJson(now.settings[setting]) !== canonicalJson(then.settings[setting]))
    .map((setting) => `the setting ${setting} was changed`);
  for (const earlier of then.policies) {
    const current = now.policies.find(({ id }) => id === earlier.id);
    if (!current) changes.push(`the policy "${earlier.name}" was deleted`);
    else if ((await contentOf(current)) !== (await contentOf(earlier)))
      changes.push(`the policy "${earlier.name}" was edited`);
  }
  const [was, is] = [then, now].map((footing) => footing.policies.find(({ is_default }) => is_default));
  if (was?.id !== is?.id)
    changes.push(is ? `"${is.name}" is now the default policy` : 'no policy is the default now');
  return changes;
}
