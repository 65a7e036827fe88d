import { Controller } from '@nestjs/common';
import {
  type IssuedKey,
  issuedKeySchema,
  type Key,
  type KeyChange,
  keyChangeSchema,
  type KeyQuery,
  keyQuerySchema,
  keySchema,
  type NewKey,
  newKeySchema,
  type Page,
  pageSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { KeyStore } from './key-store';

const ALL = '/api/workspace/keys';
const ONE = `${ALL}/:id`;

@Controller()
export class KeysController {
  constructor(private readonly keys: KeyStore) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'admin',
    summary: "List the agents' keys",
    query: keyQuerySchema,
    response: pageSchema(keySchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: KeyQuery): Promise<Page<Key>> {
    return this.keys.list(actor.workspaceId, query);
  }

  @Route({
    method: 'POST',
    path: ALL,
    caller: 'admin',
    summary: 'Create a key, with its bus credentials',
    status: 201,
    body: newKeySchema,
    response: issuedKeySchema,
  })
  create(@Acting() actor: Actor, @ValidBody() key: NewKey): Promise<IssuedKey> {
    return this.keys.create(actor, key);
  }

  @Route({ method: 'GET', path: ONE, caller: 'admin', summary: 'Read a key', response: keySchema })
  get(@Acting() actor: Actor, @PathId() id: string): Promise<Key> {
    return this.keys.get(actor.workspaceId, id);
  }

  @Route({
    method: 'PATCH',
    path: ONE,
    caller: 'admin',
    summary: "Change a key's policy or rate limit, and keep what is left out",
    body: keyChangeSchema,
    response: keySchema,
  })
  update(@Acting() actor: Actor, @PathId() id: string, @ValidBody() change: KeyChange): Promise<Key> {
    return this.keys.update(actor, id, change);
  }

  @Route({ method: 'DELETE', path: ONE, caller: 'admin', summary: 'Revoke a key', status: 204 })
  revoke(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    return this.keys.revoke(actor, id);
  }
}
