import { BUILTINS } from './builtins';
import { CLOUDS } from './clouds';
import { CLUSTERS } from './clusters';
import { CONTAINERS } from './containers';
import { DATABASES } from './databases';
import { FILES } from './files';
import { FINDERS } from './finders';
import { FORGES } from './forges';
import { GIT } from './git';
import { HTTP_CLIENTS } from './http-clients';
import { INTERPRETERS } from './interpreters';
import { NETWORK } from './network';
import { PACKAGES } from './packages';
import { byName, type Program } from './program';
import { SYSTEM } from './system';
import { TEXT_TOOLS } from './text-tools';
import { WRAPPERS } from './wrappers';

export const FAMILIES = [
  ...[BUILTINS, WRAPPERS, INTERPRETERS, FILES, FINDERS, TEXT_TOOLS, SYSTEM, GIT, FORGES, PACKAGES],
  ...[CONTAINERS, CLUSTERS, CLOUDS, DATABASES, HTTP_CLIENTS, NETWORK],
];

const BY_NAME = byName(...FAMILIES);
const LONGEST_NAME = 64;
const SUFFIX =
  /\.exe$|@.*|(?<=^mkfs)\..*|(?<=^(?:i?python|pypy|pip|perl|ruby|php|lua|sqlite|ksh|gpg))[\d.]+(?:\.exe)?$/;

/** `python3.12`, `mkfs.ext4`, `git.exe` and `npm@10` go by their stem. Some file systems ignore case. */
export function programNamed(name: string): Program | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  return BY_NAME.get(name) ?? BY_NAME.get(name.toLowerCase().replace(SUFFIX, ''));
}
