import { Controller } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import {
  type ChainedEvent,
  chainedEventSchema,
  type EventQuery,
  eventQuerySchema,
  type Page,
  pageSchema,
} from '@toolwarden/contracts';
import { Route, ValidQuery } from '@toolwarden/service';
import { traceHeaders } from '@toolwarden/telemetry';
import { Acting, type Actor } from '../access/actor';

@Controller()
export class EventsController {
  constructor(private readonly bus: Bus) {}

  @Route({
    method: 'GET',
    path: '/api/workspace/firewall/events',
    caller: 'viewer',
    summary: 'Search the record',
    query: eventQuerySchema,
    response: pageSchema(chainedEventSchema),
  })
  list(@Acting() { workspaceId, span }: Actor, @ValidQuery() query: EventQuery): Promise<Page<ChainedEvent>> {
    return this.bus.ask('internal.events', { ...query, workspace_id: workspaceId }, traceHeaders(span));
  }
}
