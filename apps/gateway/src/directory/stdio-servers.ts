import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DEFAULT_INHERITED_ENV_VARS } from '@modelcontextprotocol/client/stdio';
import { Injectable } from '@nestjs/common';
import { decodeText, messageOf, nameSchema, Refusal, serverNameSchema } from '@toolwarden/contracts';
import { namesSecret, redactSecrets } from '@toolwarden/detectors';
import { YamlDocument } from '@toolwarden/policy';
import { z } from 'zod';

export interface StdioServer {
  name: string;
  command: string;
  args: string[];
  cwd: string;
  /** All that the process gets. */
  env: Record<string, string>;
  secrets: string[];
}

const text = z.string('must be text; put it in quotes');
const valueSchema = z.union(
  [text, z.strictObject({ from_env: text }), z.strictObject({ file: text })],
  'must be text in quotes, {from_env: NAME} or {file: PATH}',
);

type Value = z.infer<typeof valueSchema>;

const fileSchema = z.strictObject({
  servers: z.array(
    z.strictObject({
      name: serverNameSchema,
      workspaces: z.array(nameSchema).min(1),
      command: text.min(1),
      args: z.array(valueSchema).default([]),
      cwd: text.default('.'),
      env: z.record(z.string(), valueSchema).default({}),
    }),
  ),
});
type Declared = z.infer<typeof fileSchema>['servers'][number];

/** The programs that the gateway may start. They come from its own file, and no route can add one. */
@Injectable()
export class StdioServers {
  private readonly declared = readStdioServers(process.env.TOOLWARDEN_GATEWAY_CONFIG);

  in(workspace: { id: string; name: string }): StdioServer[] {
    return this.declared.filter(
      ({ workspaces }) => workspaces.includes(workspace.id) || workspaces.includes(workspace.name),
    );
  }
}

export function readStdioServers(path: string | undefined): (StdioServer & Pick<Declared, 'workspaces'>)[] {
  if (!path) return [];
  try {
    const { servers } = new YamlDocument(readFileSync(path)).read(fileSchema);
    const places = servers.flatMap(({ name, workspaces }) =>
      workspaces.map((workspace) => `${name} in ${workspace}`),
    );
    const twice = places.find((place, index) => places.indexOf(place) < index);
    if (twice) throw new Error(`the server ${twice} is declared twice`);
    return servers.map((server) => resolved(server, dirname(resolve(path))));
  } catch (error) {
    throw new Refusal('invalid_request', `TOOLWARDEN_GATEWAY_CONFIG: ${messageOf(error)}`);
  }
}

function resolved({ env, args, cwd, ...server }: Declared, folder: string) {
  const secrets: string[] = [];
  const read = (given: Value, name = '') => {
    const value = valueOf(given, folder);
    const isKeptOutOfFile = typeof given !== 'string' && !DEFAULT_INHERITED_ENV_VARS.includes(name);
    if (isKeptOutOfFile || namesSecret(name) || redactSecrets(value) !== value) secrets.push(value);
    // A connection string's password may come back on its own.
    const password = URL.parse(value)?.password;
    if (password) secrets.push(password);
    return value;
  };
  return {
    ...server,
    args: args.map((given) => read(given)),
    env: Object.fromEntries(Object.entries(env).map(([name, given]) => [name, read(given, name)])),
    cwd: resolve(folder, cwd),
    secrets,
  };
}

function valueOf(given: Value, folder: string): string {
  if (typeof given === 'string') return given;
  if ('file' in given) return decodeText(readFileSync(resolve(folder, given.file))).replace(/\r?\n$/, '');
  const value = process.env[given.from_env];
  if (value === undefined) throw new Error(`from_env names ${given.from_env}, which is not set`);
  return value;
}
