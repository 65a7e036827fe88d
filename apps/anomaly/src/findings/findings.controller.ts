import { Controller } from '@nestjs/common';
import {
  catchUpSchema,
  decodeText,
  type Finding,
  type FindingEvent,
  findingEventListSchema,
  findingListSchema,
  oneInWorkspaceSchema,
  type Page,
  parseJson,
  validate,
} from '@toolwarden/contracts';
import { type Answer, Entrance, type Terms } from '@toolwarden/overload';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { Feed } from './feed';

const CATCH_UP: Terms = { scopes: ['watch', 'gateway'], rate: 'limited' };

@Controller()
export class FindingsController {
  constructor(
    private readonly entrance: Entrance,
    private readonly feed: Feed,
  ) {}

  @Answers('anomalies')
  catchUp(request: BusRequest): Answer<Page<FindingEvent>> {
    return this.entrance.pass(request, CATCH_UP, (key) =>
      this.feed.events(
        key.workspace_id,
        validate(catchUpSchema, parseJson(decodeText(request.payload) || '{}')),
      ),
    );
  }

  @Answers('internal.findings.events')
  events(request: BusRequest): Promise<Page<FindingEvent>> {
    const { workspace_id, query } = messageIn(request, findingEventListSchema);
    return this.feed.events(workspace_id, query);
  }

  @Answers('internal.findings.list')
  list(request: BusRequest): Promise<Page<Finding>> {
    const { workspace_id, query } = messageIn(request, findingListSchema);
    return this.feed.findings(workspace_id, query);
  }

  @Answers('internal.findings.get')
  get(request: BusRequest): Promise<Finding> {
    const { workspace_id, id } = messageIn(request, oneInWorkspaceSchema);
    return this.feed.finding(workspace_id, id);
  }
}
