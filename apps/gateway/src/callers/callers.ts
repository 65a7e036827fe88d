import { Injectable } from '@nestjs/common';
import { type KeyContext, KeyReader } from '@toolwarden/configuration';
import { bearerToken, type Offers, offersSchema, validate } from '@toolwarden/contracts';
import type { Span } from '@toolwarden/telemetry';
import type { FastifyRequest } from 'fastify';

/** An agent that asks the gateway to act for it. */
export interface Caller {
  key: KeyContext;
  authorization: string;
  run: Offers['run'];
  span: Span;
}

/** What a request says of itself, before its key is looked up. */
export function claimIn(headers: FastifyRequest['headers'], span: Span): Omit<Caller, 'key'> {
  const authorization = `Bearer ${bearerToken(headers.authorization)}`;
  const named = {
    run_id: headers['x-firewall-run'] || undefined,
    session_id: headers['x-firewall-session'] || undefined,
  };
  return { authorization, run: validate(offersSchema.shape.run, named), span };
}

@Injectable()
export class Callers {
  constructor(private readonly keys: KeyReader) {}

  async identify({ headers, span }: FastifyRequest): Promise<Caller> {
    const claim = claimIn(headers, span);
    return { ...claim, key: await this.keys.authenticate(claim.authorization, 'gateway') };
  }

  /** After a wait, since the key or the workspace may have changed meanwhile. */
  async renew(caller: Caller): Promise<void> {
    caller.key = await this.keys.authenticate(caller.authorization, 'gateway');
  }
}
