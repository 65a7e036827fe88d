import { readFileSync, statSync } from 'node:fs';
import { dataDirectoriesHere, runningStackIn } from '../stack/stack-file';
import { Failure } from '../terminal/failure';
import type { Source } from './options';

export interface GatewayAddress {
  url: URL;
  key: string;
}

/** Undefined if that is a local stack, and it is not running. */
export function findGateway({ url, keyFile, data }: Source): GatewayAddress | undefined {
  const [namedUrl, namedKey] = [process.env.TOOLWARDEN_URL?.trim(), process.env.TOOLWARDEN_KEY?.trim()];
  const address = data ? undefined : (url ?? namedUrl);
  const filedKey = keyFile && readKey(keyFile);
  // A key that comes with an address is for that server.
  if (address) {
    const gateway = httpAddress(address);
    const isItsServer = !namedUrl || URL.parse(namedUrl)?.origin === gateway.origin;
    if (!isItsServer && filedKey === undefined)
      throw new Failure('TOOLWARDEN_KEY is for TOOLWARDEN_URL, which is another server; give a --key-file.');
    return { url: gateway, key: usable(filedKey ?? namedKey) };
  }

  const stack = runningStackIn(data ? [data] : dataDirectoriesHere());
  const key = filedKey ?? (namedUrl ? undefined : namedKey || undefined);
  return stack && { url: new URL(stack.gateway_url), key: usable(key ?? stack.runner.key) };
}

export function httpAddress(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash))
    return url;
  throw new Failure(
    "For hooks, --url or TOOLWARDEN_URL must be the gateway's HTTP address, such as http://host:7411.",
  );
}

function readKey(file: string): string {
  try {
    // Reading a pipe could block for good.
    return statSync(file).isFile() ? readFileSync(file, 'utf8').trim() : '';
  } catch (error) {
    throw new Failure(`The key file ${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function usable(key: string | undefined): string {
  if (!key) throw new Failure('There is no key; set TOOLWARDEN_KEY, or give a --key-file that holds one.');
  if (!/^[!-~]+$/.test(key)) throw new Failure('The key has a space or an odd character in it.');
  return key;
}
