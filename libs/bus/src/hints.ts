import type { Bus } from './bus';

/** Tells every replica to look at something again. A hint can be lost, so nothing may depend on one. */
export class Hints {
  private readonly subject: string;

  constructor(
    private readonly bus: Bus,
    topic: string,
  ) {
    this.subject = `${bus.prefix}.internal.hints.${topic}`;
  }

  send(id: string): void {
    if (!this.bus.connection.isClosed()) this.bus.connection.publish(this.subject, id);
  }

  listen(listener: (id: string) => void): void {
    this.bus.connection.subscribe(this.subject, {
      callback: (error, message) => error ?? listener(message.string()),
    });
  }
}
