import type { PolicySummary, Revision, RevisionSummary } from '@toolwarden/policy';
import { ControlDoor } from '../doors/control-door';
import { findPolicy, POLICIES, revisionPath } from '../doors/policies';
import type { Output } from '../terminal/output';
import { policyLines } from '../terminal/policy-text';

export async function listPolicies(output: Output): Promise<void> {
  output.list(
    await ControlDoor.open().all<PolicySummary>(POLICIES),
    ['NAME', 'STATE', 'UPDATED', 'ID'],
    (policy) => [
      policy.name,
      [policy.enabled ? 'enabled' : 'disabled', policy.is_default && 'default'].filter(Boolean).join(', '),
      policy.updated_at,
      policy.id,
    ],
  );
}

export async function showPolicy(
  output: Output,
  name: string,
  { revision }: { revision?: string },
): Promise<void> {
  const control = ControlDoor.open();
  const current = await findPolicy(control, name);
  const policy = revision
    ? (await control.get<Revision>(revisionPath(current.id, revision))).policy
    : current;
  output.result(policy, policyLines(policy));
}

export async function listRevisions(output: Output, name: string): Promise<void> {
  const control = ControlDoor.open();
  const revisions = await control.all<RevisionSummary>(
    `${POLICIES}/${(await findPolicy(control, name)).id}/revisions`,
  );
  output.list(revisions, ['REVISION', 'SAVED', 'BY'], ({ revision, created_at, author }) => [
    revision,
    created_at,
    author,
  ]);
}
