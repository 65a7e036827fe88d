import { Module } from '@nestjs/common';
import { ServiceModule } from '@toolwarden/service';
import { EvaluateController } from './evaluate/evaluate.controller';
import { Forwarder } from './evaluate/forwarder';

@Module({
  imports: [ServiceModule.named('gateway')],
  controllers: [EvaluateController],
  providers: [Forwarder],
})
export class GatewayModule {}
