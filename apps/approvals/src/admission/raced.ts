import { Refusal } from '@toolwarden/contracts';

/** Another request got there first, or is getting there. Looking again gives the answer. */
export class Raced extends Refusal {
  constructor() {
    super('unavailable', 'another request is still at work on this approval or operation');
  }
}
