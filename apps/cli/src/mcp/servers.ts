import { type McpServer, newServerSchema, serverChangeSchema, validate } from '@toolwarden/contracts';
import { ControlDoor } from '../doors/control-door';
import { findNamed, SERVERS } from '../doors/registry';
import { EXIT, Failure } from '../terminal/failure';
import type { Output } from '../terminal/output';
import { type CredentialOptions, readCredential } from './credential';
import { healthOf, statusOf } from './server-text';

interface Options extends CredentialOptions {
  url?: string;
  allowPrivate?: boolean;
  enable?: boolean;
  disable?: boolean;
}

export async function listServers(output: Output): Promise<void> {
  output.list(
    await ControlDoor.open().all<McpServer>(SERVERS),
    ['NAME', 'STATUS', 'TOOLS', 'WITHHELD', 'CREDENTIAL', 'ADDRESS'],
    (each) => [
      each.name,
      statusOf(each),
      each.tool_count,
      each.withheld_count,
      each.auth_mode,
      each.endpoint ?? 'stdio',
    ],
  );
}

export async function addServer(
  output: Output,
  name: string,
  endpoint: string,
  options: Options,
): Promise<void> {
  const given = { name, endpoint, allow_private: options.allowPrivate, ...(await readCredential(options)) };
  validate(newServerSchema, given);
  const control = ControlDoor.open();
  await control.confirmChange(
    `Register "${name}" at ${new URL(endpoint).origin}, and accept the tools that it offers now?`,
  );
  const server = await control.send<McpServer>('POST', SERVERS, given);
  output.result(server, `Registered "${name}": ${healthOf(server)}.`);
}

export async function updateServer(output: Output, name: string, options: Options): Promise<void> {
  const control = ControlDoor.open();
  const before = await findNamed<McpServer>(control, 'server', name);
  const change = validate(serverChangeSchema, {
    endpoint: options.url,
    allow_private: options.allowPrivate,
    enabled: options.disable ? false : options.enable,
    ...(await readCredential(options, before.auth_mode)),
  });
  const fields = Object.entries(change).flatMap(([field, value]) => (value === undefined ? [] : field));
  if (fields.length === 0) throw new Failure('Nothing to change: give at least one option. See --help.');
  await control.confirmChange(`Change ${fields.join(', ')} of the server "${before.name}"?`);
  const server = await control.send<McpServer>('PATCH', `${SERVERS}/${before.id}`, change);
  output.result(server, `Changed "${server.name}": ${healthOf(server)}.`);
}

export async function removeServer(output: Output, name: string): Promise<void> {
  const control = ControlDoor.open();
  const server = await findNamed<McpServer>(control, 'server', name);
  await control.confirmChange(`Remove the server "${server.name}", its credential and its pins?`);
  await control.send('DELETE', `${SERVERS}/${server.id}`);
  output.result({ id: server.id, deleted: true }, `Removed "${server.name}".`);
  if (server.transport === 'stdio') output.say("It comes back unless it is taken out of the gateway's file.");
}

export async function probeServer(output: Output, name: string): Promise<void> {
  const control = ControlDoor.open();
  const { id } = await findNamed<McpServer>(control, 'server', name);
  const server = await control.send<McpServer>('POST', `${SERVERS}/${id}/probe`);
  output.result(server, `${server.name}: ${healthOf(server)}.`);
  if (server.status !== 'ok') process.exitCode = EXIT.failed;
}
