import { Controller } from '@nestjs/common';
import { type ChainedEvent, type Page, workspaceEventQuerySchema } from '@toolwarden/contracts';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { EventSearch } from './event-search';

@Controller()
export class EventsController {
  constructor(private readonly search: EventSearch) {}

  @Answers('internal.events')
  list(request: BusRequest): Promise<Page<ChainedEvent>> {
    const { workspace_id, ...query } = messageIn(request, workspaceEventQuerySchema);
    return this.search.page(workspace_id, query);
  }
}
