import type { PolicySummary, StoredPolicy } from '@toolwarden/policy';
import { Failure } from '../terminal/failure';
import { type ControlDoor, FIREWALL } from './control-door';

export const POLICIES = `${FIREWALL}/policies`;

export async function findPolicy(control: ControlDoor, nameOrId: string): Promise<StoredPolicy> {
  const policies = await control.all<PolicySummary>(POLICIES);
  const found = policies.find(({ id }) => id === nameOrId) ?? policies.find(({ name }) => name === nameOrId);
  if (!found) throw new Failure(`No policy has the name or id "${nameOrId}". See "toolwarden policy list".`);
  return control.get(`${POLICIES}/${found.id}`);
}

export const revisionPath = (policyId: string, revision: string): string =>
  `${POLICIES}/${policyId}/revisions/${encodeURIComponent(revision)}`;
