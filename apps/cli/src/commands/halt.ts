import type { Halt } from '@toolwarden/contracts';
import { ControlDoor, FIREWALL } from '../doors/control-door';
import type { Output } from '../terminal/output';

export const HALTS = `${FIREWALL}/halts`;

interface Options {
  reason?: string;
}

export const describeHalt = ({ scope, value }: Pick<Halt, 'scope' | 'value'>): string =>
  value === null ? 'the whole workspace' : `the ${scope} "${value}"`;

export const haltWorkspace = (output: Output, options: Options) => halt(output, 'workspace', null, options);
export const haltSubject = (output: Output, name: string, options: Options) =>
  halt(output, 'subject', name, options);
export const haltRun = (output: Output, id: string, options: Options) => halt(output, 'run', id, options);

async function halt(
  output: Output,
  scope: Halt['scope'],
  value: string | null,
  { reason }: Options,
): Promise<void> {
  const control = ControlDoor.open();
  await control.confirmChange(`Halt ${describeHalt({ scope, value })}, and revoke its open approvals?`);
  const made = await control.send<Halt>('POST', HALTS, { scope, value, reason });
  output.result(made, [`Halted ${describeHalt(made)}.`, `To lift it: toolwarden halt lift ${made.id}`]);
}

export async function listHalts(output: Output): Promise<void> {
  output.list(
    await ControlDoor.open().all<Halt>(HALTS),
    ['ID', 'SCOPE', 'VALUE', 'SINCE', 'BY', 'REASON'],
    (each) => [each.id, each.scope, each.value, each.created_at, each.created_by, each.reason],
  );
}

export async function liftHalt(output: Output, id: string): Promise<void> {
  const control = ControlDoor.open();
  await control.confirmChange(`Lift the halt ${id}?`);
  await control.send('DELETE', `${HALTS}/${encodeURIComponent(id)}`);
  output.result({ id, lifted: true }, 'Lifted. The approvals that it revoked stay revoked.');
}
