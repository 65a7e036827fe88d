import type { DeclaredAction } from '@toolwarden/contracts';
import { ControlDoor } from '../doors/control-door';
import { ACTIONS, findNamed } from '../doors/registry';
import { readDocument } from '../files/input';
import { type CredentialOptions, readCredential } from '../mcp/credential';
import { declarationDiff } from '../terminal/declaration-diff';
import { Failure } from '../terminal/failure';
import type { Output } from '../terminal/output';
import { readActionFile } from './action-file';

export async function listActions(output: Output): Promise<void> {
  output.list(
    await ControlDoor.open().all<DeclaredAction>(ACTIONS),
    ['NAME', 'ENABLED', 'IDEMPOTENT', 'CREDENTIAL', 'REQUEST'],
    ({ name, enabled, idempotent, auth_mode, request }) => [
      name,
      enabled ? 'yes' : 'no',
      idempotent ? 'yes' : 'no',
      auth_mode,
      `${request.method} ${request.url}`,
    ],
  );
}

export async function applyAction(
  output: Output,
  file: string,
  options: CredentialOptions & { dryRun?: boolean },
): Promise<void> {
  if (file === '-' && options.credentialFile === '-')
    throw new Failure('Standard input can hold the action or its credential, not both.');
  const declared = await readDocument(file, readActionFile);
  const control = ControlDoor.open();
  const current = (await control.all<DeclaredAction>(ACTIONS)).find(({ name }) => name === declared.name);
  const usual = declared.auth_mode ?? current?.auth_mode ?? 'none';
  const { auth_mode = usual, auth_json } = await readCredential(options, usual);
  if (auth_mode !== 'none' && auth_mode !== current?.auth_mode && !auth_json && !options.dryRun)
    throw new Failure(`auth_mode ${auth_mode} needs --credential-file or --credential-env.`);

  const diff = [
    ...declarationDiff(current, { ...declared, auth_mode }),
    ...(auth_json ? ['+(a new credential)'] : []),
  ];
  output.say(diff.length > 0 ? diff : `"${declared.name}" is up to date.`);
  if (diff.length === 0 || options.dryRun) return output.result({ ...current, changed: false, diff });

  const { name, ...change } = { ...declared, auth_mode, auth_json };
  await control.confirmChange(`${current ? 'Replace' : 'Create'} the action "${name}"?`);
  const saved = await (current
    ? control.send<DeclaredAction>('PATCH', `${ACTIONS}/${current.id}`, change)
    : control.send<DeclaredAction>('POST', ACTIONS, { name, ...change }));
  output.result({ ...saved, changed: true, diff }, `Saved "${name}".`);
}

export async function removeAction(output: Output, name: string): Promise<void> {
  const control = ControlDoor.open();
  const action = await findNamed<DeclaredAction>(control, 'action', name);
  await control.confirmChange(`Remove the action "${action.name}" and its credential?`);
  await control.send('DELETE', `${ACTIONS}/${action.id}`);
  output.result({ id: action.id, deleted: true }, `Removed "${action.name}".`);
}
