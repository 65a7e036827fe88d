import { Injectable } from '@nestjs/common';
import { type KeyContext, KeyReader } from '@toolwarden/configuration';
import { hashToken } from '@toolwarden/contracts';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { type Caller, claimIn } from '../callers/callers';
import { Doorkeeper } from '../callers/doorkeeper';

export interface RelayCaller extends Caller {
  /** `key` is as it was at an earlier request. Nothing may be done on it but to ask `evaluation`, naming its revision. */
  isPresumed: boolean;
}

/** `evaluation` reads the key for every request anyway, so a first token need not wait for two reads. */
@Injectable()
export class RelayCallers {
  private readonly seen = new LRUCache<string, KeyContext>({ max: 10_000, ttl: 600_000 });

  constructor(
    private readonly keys: KeyReader,
    private readonly doorkeeper: Doorkeeper,
  ) {}

  /** Anthropic's clients send their key in a header of its own, and Claude Code names its session. */
  async presume(request: FastifyRequest): Promise<RelayCaller> {
    const { headers, span } = request;
    const { 'x-api-key': given, 'x-claude-code-session-id': session } = headers;
    const implied = { authorization: given && `Bearer ${String(given)}`, 'x-firewall-session': session };
    const claim = claimIn({ ...implied, ...headers }, span);
    await this.doorkeeper.admit(request, claim.authorization);
    const seen = this.seen.get(hashToken(claim.authorization));
    return { ...claim, key: seen ?? (await this.read(claim.authorization)), isPresumed: !!seen };
  }

  async confirm(caller: RelayCaller): Promise<void> {
    if (!caller.isPresumed) return;
    caller.key = await this.read(caller.authorization);
    caller.isPresumed = false;
  }

  /** After any failure, so that a revoked key gets no more bodies read. */
  forget({ authorization }: Caller): void {
    this.seen.delete(hashToken(authorization));
  }

  private async read(authorization: string): Promise<KeyContext> {
    const key = await this.keys.authenticate(authorization, 'gateway', 'relay');
    this.seen.set(hashToken(authorization), key);
    return key;
  }
}
