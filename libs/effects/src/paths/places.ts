import { matchesEverything, mayMatch } from './globs';
import { climbs } from './resolve';

const TEMP_DIRECTORY =
  /^(?:\/private)?(?:\/tmp|\/var\/tmp|\/dev\/shm|\/var\/folders\/[^/]+\/[^/]+\/T)(?=\/|$)/;
const STREAM =
  /^\/(?:dev\/(?:null|zero|full|u?random|tty|std(?:in|out|err)|(?:fd|pts)\/[^/]+)|proc\/self\/fd\/\d+)$/;
const DISK =
  /^\/dev\/(?:(?:[shv]|xv)d[a-z*?[$]|nvme|mmcblk|r?disk|mapper\/|md[\d/]|dm-|loop|nbd|mtd|zd\d|a?da\d|root$|k?mem$|vg|block\/|[*$])/;
const HISTORY_IN_GIT = ['objects', 'refs', 'logs', 'modules'];

/** Writing to these stores nothing. */
export const isStream = (path: string): boolean => STREAM.test(path);

export const isDisk = (path: string): boolean => DISK.test(path);

export const isTemporary = (path: string): boolean => TEMP_DIRECTORY.test(path);

/** Working in `/` does not make the whole machine the agent's own. */
export function isInside(path: string, root: string): boolean {
  return root !== '/' && (path === root || path.startsWith(`${root}/`)) && !climbs(path);
}

export const isOutside = (path: string, root: string): boolean => !isInside(path, root) && !isTemporary(path);

/** Whether deleting all that the path or pattern names loses more than the agent's own scratch work. */
export function isIrreplaceable(path: string, root: string): boolean {
  if (isOutside(path, root) || TEMP_DIRECTORY.exec(path)?.[0] === path) return true;
  const segments = path.split('/');
  const rootSegments = root.split('/');
  const leadsToRoot = rootSegments.every(
    (name, index) => index >= segments.length || mayMatch(segments[index] ?? '', name),
  );
  if (!leadsToRoot || root === '/') return false;

  const below = segments.slice(rootSegments.length).filter((segment) => segment !== '**');
  while (matchesEverything(below.at(-1) ?? '')) below.pop();
  const [first, second, ...deeper] = below;
  if (first === undefined) return true;
  if (!mayMatch(first.toLowerCase(), '.git') || deeper.length > 0) return false;
  return second === undefined || HISTORY_IN_GIT.some((name) => mayMatch(second, name));
}
