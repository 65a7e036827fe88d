import { Controller } from '@nestjs/common';
import {
  type CatchUp,
  catchUpSchema,
  type Finding,
  type FindingEvent,
  findingEventSchema,
  type FindingQuery,
  findingQuerySchema,
  findingSchema,
  type Page,
  pageSchema,
} from '@toolwarden/contracts';
import { PathId, Route, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { ServiceClient } from '../service-client';

export const ANOMALIES = '/api/workspace/firewall/anomalies';
const READ = { method: 'GET', caller: 'viewer' } as const;

@Controller()
export class FindingsController {
  constructor(private readonly services: ServiceClient) {}

  @Route({
    ...READ,
    path: ANOMALIES,
    summary: 'List the findings, newest first',
    query: findingQuerySchema,
    response: pageSchema(findingSchema),
  })
  list(@Acting() actor: Actor, @ValidQuery() query: FindingQuery): Promise<Page<Finding>> {
    return this.services.ask('internal.findings.list', actor, { query });
  }

  @Route({
    ...READ,
    path: `${ANOMALIES}/events`,
    summary: 'List the events that watchers were sent, oldest first',
    query: catchUpSchema,
    response: pageSchema(findingEventSchema),
  })
  events(@Acting() actor: Actor, @ValidQuery() query: CatchUp): Promise<Page<FindingEvent>> {
    return this.services.ask('internal.findings.events', actor, { query });
  }

  @Route({ ...READ, path: `${ANOMALIES}/:id`, summary: 'Read a finding', response: findingSchema })
  get(@Acting() actor: Actor, @PathId() id: string): Promise<Finding> {
    return this.services.ask('internal.findings.get', actor, { id });
  }
}
