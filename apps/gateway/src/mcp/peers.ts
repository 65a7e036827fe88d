import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Bus, Hints } from '@toolwarden/bus';

type Listener = (message: never) => void;

/** Carries a client's message to the replica that has its call, whichever replica it arrived at. */
@Injectable()
export class Peers implements OnModuleInit {
  private readonly listeners = new Map<string, Listener>();
  private readonly hints: Hints;

  constructor(bus: Bus) {
    this.hints = new Hints(bus, 'mcp');
  }

  onModuleInit(): void {
    this.hints.listen((text) => {
      // Only the replica that it is for parses it.
      const gap = text.indexOf('\n');
      this.listeners.get(text.slice(0, gap))?.(JSON.parse(text.slice(gap)) as never);
    });
  }

  /** Gives the function that takes the listener off again. */
  listen(address: string, listener: Listener): () => void {
    this.listeners.set(address, listener);
    return () => this.listeners.get(address) === listener && this.listeners.delete(address);
  }

  /** Throws if the message is for another replica and too large for the bus. */
  send(address: string, message: object): void {
    const listener = this.listeners.get(address);
    if (listener) listener(message as never);
    else this.hints.send(`${address}\n${JSON.stringify(message)}`);
  }

  /** To this replica at once, and to all by the bus. */
  broadcast(address: string, message: object): void {
    this.listeners.get(address)?.(message as never);
    this.hints.send(`${address}\n${JSON.stringify(message)}`);
  }
}
