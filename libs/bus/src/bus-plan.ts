import { KEY_SCOPES, SERVICES } from '@toolwarden/contracts';
import {
  agentSubjects,
  eventSubjects,
  keyPermissions,
  type Permissions,
  servicePermissions,
} from './permissions';
import type { BusNames } from './settings';

export type BusUserPlan = { kind: 'service' | 'key'; name: string } & Permissions;

/** What the services' account exports, and the runners' account imports. */
export interface BusSharePlan {
  kind: 'export';
  type: 'service' | 'stream';
  subject: string;
  import_subject: string;
}

/** For an operator who issues the bus credentials. A key's own ids take the place of the capitals. */
export interface BusPlan {
  services: BusUserPlan[];
  keys: BusUserPlan[];
  shares: BusSharePlan[];
}

const ANY_KEY = { keyId: 'KEY_ID', workspaceId: 'WORKSPACE_ID' };

export function busPlan(names: BusNames): BusPlan {
  const { prefix } = names;
  const [asked, announced] = [agentSubjects(prefix), eventSubjects(prefix, '*')];
  return {
    services: SERVICES.map((name) => ({ kind: 'service', name, ...servicePermissions(names, name) })),
    keys: KEY_SCOPES.map((scope) => ({
      kind: 'key',
      name: scope,
      ...keyPermissions(prefix, { ...ANY_KEY, scope }),
    })),
    shares: [
      { kind: 'export', type: 'service', subject: asked, import_subject: asked },
      {
        kind: 'export',
        type: 'stream',
        subject: announced,
        import_subject: eventSubjects(prefix, ANY_KEY.workspaceId),
      },
    ],
  };
}
