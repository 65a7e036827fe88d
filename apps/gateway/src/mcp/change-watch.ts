import { setTimeout as pause } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { digestOf, Refusal } from '@toolwarden/contracts';
import { Closing } from '@toolwarden/service';
import { NO_SPAN } from '@toolwarden/telemetry';
import { Callers } from '../callers/callers';
import type { Visit } from './exchange';
import { Shelves } from './shelves';
import { Tools } from './tools';

export const LISTS = ['tools', 'prompts', 'resources'] as const;
type Marks = Record<(typeof LISTS)[number], string>;

const LOOK_EVERY_MS = 1_000;
/** For servers that announce nothing, and those that are down. */
const ASK_EVERY_MS = 30_000;

/** Tells a listening client when what it would be listed has changed, whether by a server, a pin, a policy or a skill. */
@Injectable()
export class ChangeWatch {
  constructor(
    private readonly callers: Callers,
    private readonly shelves: Shelves,
    private readonly tools: Tools,
    private readonly closing: Closing,
  ) {}

  /** Takes the lists as they are now. The watch that it gives ends when the client leaves, its key ends or we drain. */
  async begin(
    given: Visit,
  ): Promise<(signal: AbortSignal, onChange: (list: keyof Marks) => void) => Promise<void>> {
    const visit = { ...given, caller: { ...given.caller, span: NO_SPAN } };
    let sources = await this.sourcesOf(visit);
    let told = await this.marksOf(visit, sources);
    return async (signal, onChange) => {
      while (!signal.aborted && !this.closing.hasBegun) {
        await pause(LOOK_EVERY_MS);
        try {
          await this.callers.renew(visit.caller);
          const latest = await this.sourcesOf(visit);
          if (LISTS.every((list) => latest[list] === sources[list])) continue;
          const marks = await this.marksOf(visit, latest);
          for (const list of LISTS) if (marks[list] !== told[list]) onChange(list);
          [sources, told] = [latest, marks];
        } catch (error) {
          if (error instanceof Refusal && !error.retryable) return;
        }
      }
    };
  }

  /** Cheap, and different whenever a list could be. */
  private async sourcesOf(visit: Visit): Promise<Marks> {
    const servers = await this.shelves.servers(visit);
    for (const upstream of servers) upstream.refreshIfOlder(ASK_EVERY_MS);
    const { workspace_revision, policy_revision } = visit.caller.key;
    const of = (list: 'prompts' | 'resources') => {
      const offering = servers.filter(({ offers, failure }) => offers[list] && !failure);
      return offering.map(({ entry, changes }) => `${entry.name} ${changes[list]} ${policy_revision}`).join();
    };
    const catalogues = servers.map(({ catalogue }) => catalogue?.digest).join();
    return {
      tools: `${workspace_revision} ${catalogues}`,
      prompts: of('prompts'),
      resources: of('resources'),
    };
  }

  private async marksOf(visit: Visit, sources: Marks): Promise<Marks> {
    return { ...sources, tools: digestOf(await this.tools.known(visit)) };
  }
}
