import { Resolver } from 'node:dns/promises';
import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { readEnvironment } from '@toolwarden/contracts';
import { hostOf } from '@toolwarden/effects';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

const TIMEOUT_MS = 1_000;
const KEPT_MS = { least: 1_000, most: 60_000, failure: 5_000 };
const NAMES_PER_REQUEST = 32;
const WAIT_PER_REQUEST_MS = 3_000;

const settingsSchema = z.object({ TOOLWARDEN_DNS_SERVERS: z.string().optional() });

/** Asks DNS itself, since the system's own lookup has no timeout and only four threads. */
@Injectable()
export class NameResolver {
  private readonly dns = new Resolver({ timeout: TIMEOUT_MS, tries: 1 });
  private readonly cache = new LRUCache<string, string[]>({
    max: 10_000,
    ttl: KEPT_MS.failure,
    ignoreFetchAbort: true,
    fetchMethod: async (name, _stale, { options }) => {
      const records = await Promise.race([this.ask(name), setTimeout(TIMEOUT_MS, [], { ref: false })]);
      const lifetime = Math.min(KEPT_MS.most, ...records.map(({ ttl }) => ttl * 1000));
      if (records.length > 0) options.ttl = Math.max(KEPT_MS.least, lifetime);
      return records.map(({ address }) => hostOf(address) ?? address);
    },
  });

  constructor() {
    const servers = readEnvironment(settingsSchema).TOOLWARDEN_DNS_SERVERS?.match(/[^\s,]+/g);
    if (servers) this.dns.setServers(servers);
  }

  /** Empty if it is not known. */
  addressesOf(name: string): Promise<string[]> {
    return /(?:^|\.)localhost$/.test(name)
      ? Promise.resolve(['127.0.0.1', '::1'])
      : this.cache.forceFetch(name);
  }

  /** Half an answer is none: the missing half could be the address that a rule is about. */
  private async ask(name: string): Promise<{ address: string; ttl: number }[]> {
    const noneOfThatFamily = (error: NodeJS.ErrnoException) =>
      error.code === 'ENODATA' ? [] : Promise.reject(error);
    try {
      const families = [this.dns.resolve4(name, { ttl: true }), this.dns.resolve6(name, { ttl: true })];
      return (await Promise.all(families.map((family) => family.catch(noneOfThatFamily)))).flat();
    } catch {
      return [];
    }
  }
}

/** The names of one request. Only those are looked up on which a rule's answer turned out to depend. */
export class Names {
  private known: Map<string, string[] | undefined> | undefined;
  private wanted: string[] = [];
  private waitedMs = 0;

  constructor(private readonly resolver: NameResolver) {}

  readonly addressesOf = (name: string): string[] | undefined => {
    const known = (this.known ??= new Map<string, string[] | undefined>());
    if (!known.has(name) && known.size < NAMES_PER_REQUEST && this.waitedMs < WAIT_PER_REQUEST_MS) {
      known.set(name, undefined);
      this.wanted.push(name);
    }
    return known.get(name);
  };

  get areWanted(): boolean {
    return this.wanted.length > 0;
  }

  async lookUp(): Promise<void> {
    const startedAt = performance.now();
    await Promise.all(
      this.wanted.splice(0).map(async (name) => this.known?.set(name, await this.resolver.addressesOf(name))),
    );
    this.waitedMs += performance.now() - startedAt;
  }
}
