import { Controller } from '@nestjs/common';
import { KeyReader } from '@toolwarden/configuration';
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
  refuseOversizedCall,
  validate,
} from '@toolwarden/contracts';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { Feed } from './feed';

@Controller()
export class FindingsController {
  constructor(
    private readonly keys: KeyReader,
    private readonly feed: Feed,
  ) {}

  @Answers('anomalies')
  async catchUp({ payload, authorization }: BusRequest): Promise<Page<FindingEvent>> {
    refuseOversizedCall(payload.length);
    const key = await this.keys.authenticate(authorization, 'watch', 'gateway');
    return this.feed.events(
      key.workspace_id,
      validate(catchUpSchema, parseJson(decodeText(payload) || '{}')),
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
