import { AGENT_ROUTES } from '@toolwarden/contracts';
import { requireLocalStack } from '../../stack/stack-file';
import { Failure } from '../../terminal/failure';

export interface BridgeOptions {
  names?: string;
  server?: string;
  run?: string;
  session?: string;
}

export interface Address {
  url: URL;
  headers: Record<string, string>;
}

const VARIABLES = 'TOOLWARDEN_URL and TOOLWARDEN_KEY';
const { path: PATH } = AGENT_ROUTES.mcp;

/** Bad settings are refused at once. A local stack is looked for each time, since it may start after the client. */
export function gatewayLocator({ names, server, run, session }: BridgeOptions): () => Address {
  const [given, key] = [process.env.TOOLWARDEN_URL?.trim(), process.env.TOOLWARDEN_KEY?.trim()];
  if (given && !key) throw new Failure(`Only the address is set; set both ${VARIABLES}.`);
  if (given && !isPlainHttp(URL.parse(given)))
    throw new Failure(
      "For MCP, TOOLWARDEN_URL must be the gateway's HTTP address, such as http://host:7411.",
    );
  // The error for a bad header would quote the key.
  if (key && !/^[!-~]+$/.test(key))
    throw new Failure('TOOLWARDEN_KEY has a space or an odd character in it.');
  if (!/^[ -~]*$/.test(`${run}${session}`)) throw new Failure('--run and --session must be ASCII text.');

  const at = (base: string, token = ''): Address => {
    const url = new URL(base);
    const prefix = url.pathname.replace(/\/+$/, '');
    url.pathname = prefix.endsWith(PATH) ? prefix : prefix + PATH;
    if (names) url.searchParams.set('names', names);
    if (server) url.searchParams.set('server', server);
    const headers = {
      authorization: `Bearer ${token}`,
      ...(run && { 'x-firewall-run': run }),
      ...(session && { 'x-firewall-session': session }),
    };
    return { url, headers };
  };
  return () => {
    if (given) return at(given, key);
    const stack = requireLocalStack(VARIABLES);
    return at(stack.gateway_url, key || stack.runner.key);
  };
}

const isPlainHttp = (url: URL | null) =>
  !!url && /^https?:$/.test(url.protocol) && !url.username && !url.password;
