import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { isUnfinished, Refusal, type Study } from '@toolwarden/contracts';
import type { StudyOrder } from '@toolwarden/policy';
import { Closing, departureOf } from '@toolwarden/service';
import { NO_SPAN } from '@toolwarden/telemetry';
import type { FastifyReply } from 'fastify';
import type { Actor } from '../access/actor';
import { MemberStore } from '../members/member-store';
import { ServiceClient } from '../service-client';

const POLL_MS = 200;

/** A short study is answered at once, and a long one with 202 and the id to ask by. */
@Injectable()
export class Studies {
  constructor(
    private readonly audit: ServiceClient,
    private readonly members: MemberStore,
    private readonly closing: Closing,
  ) {}

  async start(actor: Actor, order: Promise<StudyOrder>, wait: number, reply: FastifyReply): Promise<Study> {
    const { id, kind } = await this.audit.read<Study>('internal.studies.start', actor, await order);
    const study = await this.get(actor, { id, kind }, wait, reply);
    if (isUnfinished(study)) void reply.status(202);
    return study;
  }

  async get(
    actor: Actor,
    which: Pick<Study, 'id' | 'kind'>,
    wait: number,
    reply: FastifyReply,
  ): Promise<Study> {
    const [deadline, departure] = [Date.now() + wait * 1000, departureOf(reply.raw)];
    for (let hasWaited = false; ; hasWaited = true) {
      const study = await this.audit.read<Study>('internal.studies.get', { ...actor, span: NO_SPAN }, which);
      if (!isUnfinished(study) || Date.now() >= deadline || departure.aborted || this.closing.hasBegun) {
        if (!hasWaited || (await this.members.stillHas(actor, 'viewer'))) return study;
        throw new Refusal('unauthenticated', 'the session or the membership ended during the wait');
      }
      await setTimeout(POLL_MS);
    }
  }

  cancel(actor: Actor, which: Pick<Study, 'id' | 'kind'>): Promise<Study> {
    return this.audit.read('internal.studies.cancel', actor, which);
  }
}
