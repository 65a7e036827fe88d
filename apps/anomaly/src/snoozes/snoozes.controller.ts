import { Controller } from '@nestjs/common';
import {
  oneByAdminSchema,
  type Page,
  type Snooze,
  snoozeCreationSchema,
  snoozeListSchema,
} from '@toolwarden/contracts';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { SnoozeStore } from './snooze-store';

@Controller()
export class SnoozesController {
  constructor(private readonly snoozes: SnoozeStore) {}

  @Answers('internal.snoozes.list')
  list(request: BusRequest): Promise<Page<Snooze>> {
    const { workspace_id, query } = messageIn(request, snoozeListSchema);
    return this.snoozes.list(workspace_id, query);
  }

  @Answers('internal.snoozes.create')
  create(request: BusRequest): Promise<Snooze> {
    const { snooze, ...by } = messageIn(request, snoozeCreationSchema);
    return this.snoozes.create({ ...by, span: request.span }, snooze);
  }

  @Answers('internal.snoozes.end')
  end(request: BusRequest): Promise<Snooze> {
    const { id, ...by } = messageIn(request, oneByAdminSchema);
    return this.snoozes.end({ ...by, span: request.span }, id);
  }
}
