import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { checkDeclaration } from '@toolwarden/actions';
import {
  type ActionChange,
  type DeclaredAction,
  type NewAction,
  type Page,
  type PageQuery,
  Refusal,
} from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import type { Actor } from '../access/actor';
import { Changes } from '../changes/changes';
import { refuseIfNoRoom } from './names';
import { actions } from './tables';
import { UpstreamAccess } from './upstream-access';

const addressOf = ({ id, request }: Pick<DeclaredAction, 'id' | 'request'>) => ({
  id,
  field: 'request.url',
  url: request.url,
});

const forRecord = ({
  request,
  idempotent,
  auth_mode,
  allow_private,
  enabled,
}: Omit<DeclaredAction, 'created_at'>) => ({
  method: request.method,
  url: request.url,
  idempotent,
  auth_mode,
  allow_private,
  enabled,
});

@Injectable()
export class ActionStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly access: UpstreamAccess,
  ) {}

  list(workspace_id: string, page: PageQuery): Promise<Page<DeclaredAction>> {
    return pageOf(this.database.manager, actions, { workspace_id }, page) as Promise<Page<DeclaredAction>>;
  }

  async get(workspace_id: string, id: string, manager = this.database.manager): Promise<DeclaredAction> {
    const action = await manager.findOneBy(actions, { workspace_id, id });
    if (!action) throw new Refusal('not_found', 'no such action');
    return action as DeclaredAction;
  }

  async create(actor: Actor, { auth_json, ...given }: NewAction): Promise<DeclaredAction> {
    const declared = { id: randomUUID(), ...given };
    checkDeclaration(declared);
    const action = {
      ...declared,
      ...(await this.access.settle(actor, addressOf(declared), { ...given, auth_json })),
    };
    return this.changes.make(actor, async (change) => {
      await refuseIfNoRoom(change, 'actions', action.name);
      const row = {
        ...action,
        workspace_id: actor.workspaceId,
        revision: randomUUID(),
        created_at: change.now,
      };
      await change.manager.insert(actions, row);
      change.record('action.created', action, forRecord(action));
      return this.get(actor.workspaceId, action.id, change.manager);
    });
  }

  update(actor: Actor, id: string, { auth_json, ...given }: ActionChange): Promise<DeclaredAction> {
    return this.changes.make(actor, async (change) => {
      const before = await this.get(actor.workspaceId, id, change.manager);
      const action = { ...before, ...given };
      checkDeclaration(action);
      const access = await this.access.settle(
        actor,
        addressOf(action),
        { ...given, auth_json },
        { ...before, url: before.request.url },
      );
      await change.manager.update(actions, { id }, { ...given, ...access, revision: randomUUID() });
      change.record('action.updated', action, {
        ...forRecord(action),
        fields: Object.keys(given),
        credential_changed: auth_json !== undefined,
      });
      return action;
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.changes.make(actor, async (change) => {
      const action = await this.get(actor.workspaceId, id, change.manager);
      await change.manager.delete(actions, { id });
      change.record('action.deleted', action);
    });
  }
}
