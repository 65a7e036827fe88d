import { Controller } from '@nestjs/common';
import { admissionSchema, type Decision, inWorkspaceSchema, settlementSchema } from '@toolwarden/contracts';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { Lapses } from '../lifecycle/lapses';
import { Admitter } from './admitter';

@Controller()
export class AdmissionController {
  constructor(
    private readonly admitter: Admitter,
    private readonly lapses: Lapses,
  ) {}

  @Answers('internal.admit')
  admit(request: BusRequest): Promise<Decision> {
    return this.admitter.admit(messageIn(request, admissionSchema), request.span);
  }

  @Answers('internal.settle')
  async settle(request: BusRequest): Promise<object> {
    await this.admitter.settle(messageIn(request, settlementSchema).outcome);
    return {};
  }

  @Answers('internal.approvals.halt')
  async revokeHalted(request: BusRequest): Promise<object> {
    await this.lapses.closeInWorkspace(messageIn(request, inWorkspaceSchema).workspace_id, request.span);
    return {};
  }
}
