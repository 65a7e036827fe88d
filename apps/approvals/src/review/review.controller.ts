import { Controller } from '@nestjs/common';
import {
  type Approval,
  approvalListSchema,
  type ApprovalStatus,
  oneByAdminSchema,
  oneInWorkspaceSchema,
  type Page,
  reviewRequestSchema,
  signedCallbackSchema,
} from '@toolwarden/contracts';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { ApprovalViews } from './approval-views';
import { Callbacks } from './callbacks';
import { Reviews } from './reviews';

@Controller()
export class ReviewController {
  constructor(
    private readonly views: ApprovalViews,
    private readonly reviews: Reviews,
    private readonly callbacks: Callbacks,
  ) {}

  @Answers('internal.approvals.list')
  list(request: BusRequest): Promise<Page<Approval>> {
    const { workspace_id, query } = messageIn(request, approvalListSchema);
    return this.views.page(workspace_id, query);
  }

  @Answers('internal.approvals.get')
  get(request: BusRequest): Promise<Approval> {
    const { workspace_id, id } = messageIn(request, oneInWorkspaceSchema);
    return this.views.whole(workspace_id, id);
  }

  @Answers('internal.approvals.reveal')
  reveal(request: BusRequest): Promise<Approval> {
    const { id, ...by } = messageIn(request, oneByAdminSchema);
    return this.views.reveal({ ...by, span: request.span }, id);
  }

  @Answers('internal.approvals.review')
  async review(request: BusRequest): Promise<Approval> {
    return this.views.brief(await this.reviews.apply(messageIn(request, reviewRequestSchema), request.span));
  }

  @Answers('internal.approvals.callback')
  callback(request: BusRequest): Promise<ApprovalStatus> {
    return this.callbacks.receive(messageIn(request, signedCallbackSchema), request.span);
  }
}
