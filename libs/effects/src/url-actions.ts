import type { Effect } from '@toolwarden/contracts';
import type { Action } from './action';
import { hostsOf } from './hosts';

const SENDING_METHOD = /^(?:post|put|patch)$/i;

/** What a fetch does: one action for each host that the URL may mean. */
export function urlActions(url: string, method = 'GET', hasBody = false): Action[] {
  const effects: Effect[] = hasBody || SENDING_METHOD.test(method.trim()) ? ['send_data'] : [];
  const hosts = hostsOf(url);
  if (hosts.length === 0) return [{ kind: 'url', text: url, effects: [...effects, 'opaque'], host: null }];
  return hosts.map((host) => ({ kind: 'url', text: url, effects: [...effects], host }));
}
