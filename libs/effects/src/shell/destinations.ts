import { hostsOf } from '../hosts';
import type { Unknowns } from './unknowns';

const AUTHORITY = /^(?:[a-z][\w+.-]{0,31}:\/+)?([^/?#]*)/i;
/** An unknown part, or one of curl's own patterns. A user name that holds one could end the host early. */
const COMPUTED = /\$_|[{*\uFDD7]|\[\w+-\w+\]/;

/** The hosts that a word may name; null for one that the text does not tell. */
export function hostsIn(destination: string, unknowns: Unknowns): (string | null)[] {
  return unknowns.candidatesOf(destination).flatMap((candidate): (string | null)[] => {
    const hosts = COMPUTED.test(AUTHORITY.exec(candidate)?.[1] ?? '') ? [] : hostsOf(candidate);
    return hosts.length > 0 ? hosts : [null];
  });
}

export const isLoopback = (host: string | null): boolean =>
  /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|::1)$/.test(host ?? '');

/** The host in `scheme://host/path` or `user@host:path`, as scp, rsync and git tell them from a local path. */
export function remoteIn(word: string): string | undefined {
  if (/^(?!file:)[a-z][\w+.-]{0,31}:\/\//i.test(word)) return word;
  return /^(?!file:)((?:[^/:@]*@)?(?:\[[^\]/]+\]|[^/:]+)):/.exec(word)?.[1];
}
