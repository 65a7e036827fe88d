import { Controller } from '@nestjs/common';
import {
  type ChainedEvent,
  decodeText,
  type Page,
  parseJson,
  validate,
  workspaceEventQuerySchema,
} from '@toolwarden/contracts';
import { Answers, type BusRequest } from '@toolwarden/service';
import { EventSearch } from './event-search';

@Controller()
export class EventsController {
  constructor(private readonly search: EventSearch) {}

  @Answers('internal.events')
  list({ payload }: BusRequest): Promise<Page<ChainedEvent>> {
    const { workspace_id, ...query } = validate(workspaceEventQuerySchema, parseJson(decodeText(payload)));
    return this.search.page(workspace_id, query);
  }
}
