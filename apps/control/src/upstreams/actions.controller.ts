import { Controller } from '@nestjs/common';
import {
  type ActionChange,
  actionChangeSchema,
  actionSchema,
  type DeclaredAction,
  type NewAction,
  newActionSchema,
  type Page,
  type PageQuery,
  pageQuerySchema,
  pageSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { ActionStore } from './action-store';

const ALL = '/api/workspace/firewall/actions';
const ONE = `${ALL}/:id`;

@Controller()
export class ActionsController {
  constructor(private readonly actions: ActionStore) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'viewer',
    summary: 'List the actions',
    query: pageQuerySchema,
    response: pageSchema(actionSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: PageQuery): Promise<Page<DeclaredAction>> {
    return this.actions.list(actor.workspaceId, query);
  }

  @Route({
    method: 'POST',
    path: ALL,
    caller: 'admin',
    summary: 'Declare a request that the gateway may send for agents',
    status: 201,
    body: newActionSchema,
    response: actionSchema,
  })
  create(@Acting() actor: Actor, @ValidBody() action: NewAction): Promise<DeclaredAction> {
    return this.actions.create(actor, action);
  }

  @Route({ method: 'GET', path: ONE, caller: 'viewer', summary: 'Read an action', response: actionSchema })
  get(@Acting() actor: Actor, @PathId() id: string): Promise<DeclaredAction> {
    return this.actions.get(actor.workspaceId, id);
  }

  @Route({
    method: 'PATCH',
    path: ONE,
    caller: 'admin',
    summary: 'Change the fields that are given',
    body: actionChangeSchema,
    response: actionSchema,
  })
  update(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidBody() change: ActionChange,
  ): Promise<DeclaredAction> {
    return this.actions.update(actor, id, change);
  }

  @Route({ method: 'DELETE', path: ONE, caller: 'admin', summary: 'Delete an action', status: 204 })
  remove(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    return this.actions.remove(actor, id);
  }
}
