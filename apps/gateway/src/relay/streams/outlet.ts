import type { ClientLine } from '../client-line';
import type { ReplyUmpire } from '../reply-umpire';

/**
 * Some clients run each call as it comes, and a held reply is given again from its start. So where a
 * call could be held, those before it wait until text follows or the reply is whole, and run only once.
 */
export class Outlet {
  private waiting = '';
  private rulingsLetOut = 0;

  constructor(
    private readonly line: ClientLine,
    private readonly umpire: ReplyUmpire,
    private readonly mayHold: boolean,
  ) {}

  get isBusy(): boolean {
    return this.umpire.isHolding || (this.mayHold && this.umpire.rulings.length > this.rulingsLetOut);
  }

  readonly emit = (raw: string): void => {
    if (!this.isBusy) this.line.add(raw);
    else if (!this.umpire.isHolding) this.waiting += raw;
  };

  letOut(): void {
    if (this.umpire.isHolding) return;
    this.line.add(this.waiting);
    [this.waiting, this.rulingsLetOut] = ['', this.umpire.rulings.length];
  }
}
