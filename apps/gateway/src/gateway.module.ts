import { Module } from '@nestjs/common';
import { ServiceModule } from '@toolwarden/service';
import { AnomaliesController } from './anomalies/anomalies.controller';
import { ApprovalRelay } from './approvals/approval-relay';
import { ApprovalsController } from './approvals/approvals.controller';
import { EvaluateController } from './evaluate/evaluate.controller';
import { Forwarder } from './forwarder';

@Module({
  imports: [ServiceModule.named('gateway')],
  controllers: [EvaluateController, ApprovalsController, AnomaliesController],
  providers: [ApprovalRelay, Forwarder],
})
export class GatewayModule {}
