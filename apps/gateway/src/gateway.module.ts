import { Module } from '@nestjs/common';
import { ServiceModule } from '@toolwarden/service';
import { ApprovalRelay } from './approvals/approval-relay';
import { ApprovalsController } from './approvals/approvals.controller';
import { EvaluateController } from './evaluate/evaluate.controller';
import { Forwarder } from './forwarder';

@Module({
  imports: [ServiceModule.named('gateway')],
  controllers: [EvaluateController, ApprovalsController],
  providers: [ApprovalRelay, Forwarder],
})
export class GatewayModule {}
