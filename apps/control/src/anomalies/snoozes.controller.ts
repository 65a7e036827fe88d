import { Controller } from '@nestjs/common';
import {
  type NewSnooze,
  newSnoozeSchema,
  type Page,
  type PageQuery,
  pageQuerySchema,
  pageSchema,
  type Snooze,
  snoozeSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidBody, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { ServiceClient } from '../service-client';
import { ANOMALIES } from './findings.controller';

const SNOOZES = `${ANOMALIES}/snooze`;

@Controller()
export class SnoozesController {
  constructor(private readonly services: ServiceClient) {}

  @Route({
    method: 'GET',
    path: SNOOZES,
    caller: 'viewer',
    summary: 'List the snoozes in force',
    query: pageQuerySchema,
    response: pageSchema(snoozeSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: PageQuery): Promise<Page<Snooze>> {
    return this.services.ask('internal.snoozes.list', actor, { query });
  }

  @Route({
    method: 'POST',
    path: SNOOZES,
    caller: 'developer',
    summary: 'Keep findings from watchers and webhooks for up to 7 days',
    status: 201,
    body: newSnoozeSchema,
    response: snoozeSchema,
  })
  create(@Acting() actor: Actor, @ValidBody() snooze: NewSnooze): Promise<Snooze> {
    return this.services.ask('internal.snoozes.create', actor, { snooze });
  }

  @Route({
    method: 'DELETE',
    path: `${SNOOZES}/:id`,
    caller: 'developer',
    summary: 'End a snooze',
    status: 204,
  })
  async end(@Acting() actor: Actor, @PathId() id: string): Promise<void> {
    await this.services.ask('internal.snoozes.end', actor, { id });
  }
}
