import {
  type Policy,
  type PolicySummary,
  readPolicyFile,
  type Revision,
  type SavedPolicy,
  type StoredPolicy,
} from '@toolwarden/policy';
import { ControlDoor } from '../doors/control-door';
import { findPolicy, POLICIES, revisionPath } from '../doors/policies';
import { placed, readDocument } from '../files/input';
import { note, type Output } from '../terminal/output';
import { policyDiff } from '../terminal/policy-text';

const UNGUARDED =
  'warning: this leaves no default policy, so keys without their own will be allowed everything.';

export async function applyPolicy(
  output: Output,
  file: string,
  { dryRun }: { dryRun?: boolean },
): Promise<void> {
  const read = await readDocument(file, readPolicyFile);
  const { policy } = read;
  const control = ControlDoor.open();
  const existing = await control.all<PolicySummary>(POLICIES);
  const namesake = existing.find(({ name }) => name === policy.name);
  const current = namesake && (await control.get<StoredPolicy>(`${POLICIES}/${namesake.id}`));

  const diff = policyDiff(current, policy);
  output.say(diff);
  note(
    ...read.warnings().map((warning) => `warning: ${placed(file, warning)}`),
    ...consequences(policy, existing),
  );
  if (diff.length === 0 || dryRun) {
    return output.result(
      { ...current, changed: false, diff },
      diff.length === 0 ? `"${policy.name}" is up to date.` : [],
    );
  }

  await control.confirmChange(`${current ? 'Replace' : 'Create'} the policy "${policy.name}"?`);
  // With the revision, so that what is replaced is what the diff showed.
  const saved = await (current
    ? control.send<SavedPolicy>('PUT', `${POLICIES}/${current.id}`, policy, current.revision)
    : control.send<SavedPolicy>('POST', POLICIES, policy));
  output.result({ ...saved, changed: true, diff }, `Saved "${saved.name}" as revision ${saved.revision}.`);
}

function consequences(policy: Policy, existing: PolicySummary[]): string[] {
  const guard = existing.find(({ is_default, enabled }) => is_default && enabled);
  const replacesGuard = guard !== undefined && (policy.is_default || guard.name === policy.name);
  if (replacesGuard && !(policy.is_default && policy.enabled)) return [UNGUARDED];
  if (replacesGuard && guard.name !== policy.name) return [`"${guard.name}" will no longer be the default.`];
  return policy.is_default
    ? []
    : ['It is not the default (is_default), so it judges only the keys attached to it.'];
}

export async function restorePolicy(output: Output, name: string, revision: string): Promise<void> {
  const control = ControlDoor.open();
  const current = await findPolicy(control, name);
  const path = revisionPath(current.id, revision);
  const { policy } = await control.get<Revision>(path);

  output.say(policyDiff(current, { ...policy, is_default: current.is_default }));
  await control.confirmChange(`Restore this revision of "${current.name}"?`);
  const saved = await control.send<SavedPolicy>('POST', `${path}/restore`, undefined, current.revision);
  output.result(saved, `"${saved.name}" is now at revision ${saved.revision}.`);
}

export async function deletePolicy(output: Output, name: string): Promise<void> {
  const control = ControlDoor.open();
  const policy = await findPolicy(control, name);
  if (policy.is_default && policy.enabled) note(UNGUARDED);
  await control.confirmChange(`Delete the policy "${policy.name}"?`);
  await control.send('DELETE', `${POLICIES}/${policy.id}`, undefined, policy.revision);
  output.result({ id: policy.id, deleted: true }, `Deleted "${policy.name}".`);
}
