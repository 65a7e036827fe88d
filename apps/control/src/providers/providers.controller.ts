import { Controller } from '@nestjs/common';
import {
  type ProviderChange,
  providerChangeSchema,
  providerSchema,
  type Provider,
  type NewProvider,
  newProviderSchema,
  type Page,
  type PageQuery,
  pageQuerySchema,
  pageSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { ProviderStore } from './provider-store';

const ALL = '/api/workspace/providers';
const ONE = `${ALL}/:id`;

@Controller()
export class ProvidersController {
  constructor(private readonly providers: ProviderStore) {}

  @Route({
    method: 'GET',
    path: ALL,
    caller: 'viewer',
    summary: 'List the providers',
    query: pageQuerySchema,
    response: pageSchema(providerSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: PageQuery): Promise<Page<Provider>> {
    return this.providers.list(actor.workspaceId, query);
  }

  @Route({
    method: 'POST',
    path: ALL,
    caller: 'admin',
    summary: 'Register a provider of models, and seal its key',
    status: 201,
    body: newProviderSchema,
    response: providerSchema,
  })
  create(@Acting() actor: Actor, @ValidBody() provider: NewProvider): Promise<Provider> {
    return this.providers.create(actor, provider);
  }

  @Route({ method: 'GET', path: ONE, caller: 'viewer', summary: 'Read a provider', response: providerSchema })
  get(@Acting() actor: Actor, @PathId() id: string): Promise<Provider> {
    return this.providers.get(actor.workspaceId, id);
  }

  @Route({
    method: 'PATCH',
    path: ONE,
    caller: 'admin',
    summary: 'Change the fields that are given',
    body: providerChangeSchema,
    response: providerSchema,
  })
  update(
    @Acting() actor: Actor,
    @PathId() id: string,
    @ValidBody() change: ProviderChange,
  ): Promise<Provider> {
    return this.providers.update(actor, id, change);
  }

  @Route({ method: 'DELETE', path: ONE, caller: 'admin', summary: 'Delete a provider', status: 204 })
  remove(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    return this.providers.remove(actor, id);
  }
}
