import { Refusal, validate } from '@toolwarden/contracts';
import { z } from 'zod';

const value = z.union([z.string(), z.number(), z.boolean()], 'must be text').transform(String);
const values = z
  .record(z.string(), value.nullable())
  .nullish()
  .transform((given) =>
    Object.fromEntries(
      Object.entries(given ?? {}).filter((pair): pair is [string, string] => pair[1] !== null),
    ),
  );

const entrySchema = z.looseObject({
  type: z.string().optional(),
  transport: z.string().optional().catch(undefined),
  url: z.string().optional(),
  httpUrl: z.string().optional(),
  serverUrl: z.string().optional(),
  headers: values,
  command: z.string().optional(),
  args: z
    .array(value)
    .nullish()
    .transform((given) => given ?? []),
  env: values,
  cwd: z.string().optional(),
});

export interface HttpEntry {
  url: string;
  headers: Record<string, string>;
  /** Variables that come before the environment's. */
  env: Record<string, string>;
  /** Otherwise the client tries Streamable HTTP and falls back to SSE. */
  isStreamable: boolean;
}

export interface StdioEntry {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string | undefined;
}

export const cannotImport = (reason: string): Refusal => new Refusal('invalid_request', reason);

export const OLD_SSE =
  'the old SSE transport is not supported; most servers have a Streamable HTTP address too, often /mcp';

const FILTER = 'its tool filter is not carried over: write a policy for that';
const SIGN_IN = 'its sign-in is not carried over: give a credential with "toolwarden mcp update"';
const LEFT_BEHIND = {
  includeTools: FILTER,
  excludeTools: FILTER,
  disabledTools: FILTER,
  oauth: SIGN_IN,
  auth: SIGN_IN,
  authProviderType: SIGN_IN,
  headersHelper: SIGN_IN,
  envFile: 'its envFile is not read: list those variables under env',
};

/** One server of any client's file, and what of it Toolwarden has no place for. */
export function readEntry(fields: unknown): { server: HttpEntry | StdioEntry; notes: string[] } {
  const entry = validate(entrySchema, fields);
  const notes = Object.entries(LEFT_BEHIND).flatMap(([field, text]) =>
    [entry[field] ?? []].flat().length > 0 ? text : [],
  );
  return { server: serverIn(entry), notes: [...new Set(notes)] };
}

function serverIn(entry: z.infer<typeof entrySchema>): HttpEntry | StdioEntry {
  const { httpUrl, headers, command, args, env, cwd } = entry;
  const type = (entry.type ?? entry.transport ?? '').toLowerCase();
  const url = httpUrl || entry.serverUrl || entry.url;
  if (type === 'sse' && !httpUrl) throw cannotImport(OLD_SSE);
  if (url && type !== 'stdio') return { url, headers, env, isStreamable: !!httpUrl || type.includes('http') };
  if (!command) throw cannotImport('it has neither a command nor a url');
  // Cursor takes a whole command line in `command`, as a shell does in one argument.
  const words = [command, ...args].flatMap((word) =>
    /mcp-remote\S* /.test(word) ? word.split(/\s+/) : word,
  );
  const wrapper = words.findIndex((word) => /(?:^|[\\/])mcp-remote(?:@[^\\/]*|\.cmd)?$/.test(word));
  return wrapper < 0 ? { command, args, env, cwd } : unwrapped(words.slice(wrapper + 1), env);
}

function unwrapped(args: string[], env: Record<string, string>): HttpEntry {
  const after = (flag: string) => args.filter((_word, index) => args[index - 1] === flag);
  const [transport] = after('--transport');
  if (transport === 'sse-only') throw cannotImport(OLD_SSE);
  if (args.includes('--header-file'))
    throw cannotImport('its --header-file is not read; register it with "toolwarden mcp add"');
  const named = ['--header', '--resource'].flatMap(after);
  const url = args.find((word) => /^(?:https?:\/\/|\$)/i.test(word) && !named.includes(word));
  if (!url) throw cannotImport('mcp-remote is given no URL');
  const headers = after('--header').map((header): [string, string] => {
    const [, name, text = ''] = /^([^:]+):(.*)$/s.exec(header) ?? [];
    if (!name) throw cannotImport('a --header of mcp-remote is not in the form Name: value');
    return [name.trim(), text];
  });
  return { url, headers: Object.fromEntries(headers), env, isStreamable: transport === 'http-only' };
}
