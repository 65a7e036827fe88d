import type { JsonObject } from '@toolwarden/contracts';
import type { HookAnswer, HookClient } from '@toolwarden/hooks';
import { Failure } from '../terminal/failure';
import { findGateway, type GatewayAddress } from './gateway-address';
import type { HookOptions } from './options';

interface Reply {
  status: number | undefined;
  speaker: unknown;
  text: string;
}

/** The gateway reads the event and words the answer, so that this process need load no code for either. */
export async function askGateway(
  client: HookClient,
  input: Buffer,
  options: HookOptions,
  remainingMs: number,
): Promise<HookAnswer> {
  const { timeout, project, data } = options;
  const gateway = findGateway(options);
  if (!gateway)
    throw unreachable(`no stack is running ${data ? `on ${data}` : 'from this directory'}`, client);

  const { url } = gateway;
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/api/v1/firewall/hooks/${client}`;
  // A hold must end early enough for its approval's id to get here.
  url.searchParams.set('wait', String(Math.floor((timeout * 2) / 3)));
  if (project) url.searchParams.set('project', project);

  const { status, speaker, text } = await post(gateway, input, remainingMs).catch(
    (error: NodeJS.ErrnoException) => {
      throw unreachable(`${url.origin} cannot be reached (${error.code ?? error.message})`, client);
    },
  );
  if (status !== 200 || typeof speaker !== 'string')
    throw unreachable(`${url.origin} answered HTTP ${status}, and not as Toolwarden does`, client);
  return { client: speaker as HookClient, body: JSON.parse(text) as JsonObject };
}

function unreachable(cause: string, client: HookClient): Failure {
  return new Failure([
    `${cause}.`,
    'The user can start Toolwarden with "toolwarden up" ("npm start" in a clone),',
    `or remove this hook with "toolwarden hook uninstall ${client}".`,
  ]);
}

/** Not `fetch`, which takes as long to load as Node does to start. */
async function post({ url, key }: GatewayAddress, body: Buffer, milliseconds: number): Promise<Reply> {
  const { request } = await (url.protocol === 'https:' ? import('node:https') : import('node:http'));
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    const sending = request(url, { method: 'POST', headers, agent: false }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
      response.on('error', reject).on('end', () => {
        resolve({ status: response.statusCode, speaker: response.headers['x-firewall-hook'], text });
      });
    });
    setTimeout(() => reject(new Error('no answer in time')), milliseconds);
    sending.on('error', reject).end(body);
  });
}
