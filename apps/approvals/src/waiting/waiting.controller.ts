import { Controller } from '@nestjs/common';
import {
  approvalPollSchema,
  type ApprovalStatus,
  decodeText,
  parseJson,
  validate,
} from '@toolwarden/contracts';
import { type Answer, Entrance, type Terms } from '@toolwarden/overload';
import { Answers, type BusRequest } from '@toolwarden/service';
import { Waiters } from './waiters';

const POLL: Terms = { scopes: ['gateway', 'relay'], rate: 'limited' };

@Controller()
export class WaitingController {
  constructor(
    private readonly entrance: Entrance,
    private readonly waiters: Waiters,
  ) {}

  @Answers('approval')
  poll(request: BusRequest): Answer<ApprovalStatus> {
    return this.entrance.pass(request, POLL, (key) => {
      const { id, wait } = validate(approvalPollSchema, parseJson(decodeText(request.payload)));
      return this.waiters.wait(key, id, wait);
    });
  }
}
