import { Controller } from '@nestjs/common';
import { KeyReader } from '@toolwarden/configuration';
import {
  approvalPollSchema,
  type ApprovalStatus,
  decodeText,
  parseJson,
  refuseOversizedCall,
  validate,
} from '@toolwarden/contracts';
import { Answers, type BusRequest } from '@toolwarden/service';
import { Waiters } from './waiters';

@Controller()
export class WaitingController {
  constructor(
    private readonly keys: KeyReader,
    private readonly waiters: Waiters,
  ) {}

  @Answers('approval')
  async poll({ payload, authorization }: BusRequest): Promise<ApprovalStatus> {
    refuseOversizedCall(payload.length);
    const key = await this.keys.authenticate(authorization, 'gateway', 'relay');
    const { id, wait } = validate(approvalPollSchema, parseJson(decodeText(payload)));
    return this.waiters.wait(key, id, wait);
  }
}
