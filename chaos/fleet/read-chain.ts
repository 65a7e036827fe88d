import { readLine, Signer, Verifier } from '@toolwarden/chain';
import type { AuditEvent } from '@toolwarden/contracts';
import type { ControlDoor } from '../../apps/cli/src/doors/control-door';
import { linesOf } from '../../apps/cli/src/files/json-lines';
import { exportOf } from '../../apps/cli/src/record/evidence';
import type { Chain, ChainEntry } from '../history';
import type { Fleet } from './fleet';

/** Exports and verifies as `audit verify` does, trusting only the key that the fleet was given. */
export async function readChain({ data }: Fleet, admin: ControlDoor, workspaceId: string): Promise<Chain> {
  const verifier = new Verifier({
    workspaceId,
    publicKeys: new Signer(data.state.secrets.audit_key).publicKeys,
  });
  const entries: ChainEntry[] = [];
  for await (const bytes of linesOf('the record', exportOf(admin, { inspect: true }))) {
    const text = bytes.toString();
    verifier.add(text);
    const line = readLine(text);
    if (line.kind === 'entry') entries.push(entryOf(JSON.parse(line.body) as AuditEvent));
  }
  return { entries, verification: verifier.finish() };
}

function entryOf(event: AuditEvent): ChainEntry {
  if (event.type !== 'decision') return { id: event.id };
  const { id, decision_id: decisionId, allowed, approval } = event;
  return { id, decision: { decisionId, allowed, approvalId: approval?.id } };
}
