import { Injectable } from '@nestjs/common';
import { type KeyContext, KeyReader } from '@toolwarden/configuration';
import { bearerToken, type KeyScope, type Offers, offersSchema, validate } from '@toolwarden/contracts';
import type { Span } from '@toolwarden/telemetry';
import type { FastifyRequest } from 'fastify';

/** An agent that asks the gateway to act for it. */
export interface Caller {
  key: KeyContext;
  authorization: string;
  run: Offers['run'];
  span: Span;
}

@Injectable()
export class Callers {
  constructor(private readonly keys: KeyReader) {}

  identify({ headers, span }: FastifyRequest): Promise<Caller> {
    return this.read(headers, span, 'gateway');
  }

  /** Anthropic's clients send their key in a header of its own, and Claude Code names its session. */
  identifyForRelay({ headers, span }: FastifyRequest): Promise<Caller> {
    const { 'x-api-key': key, 'x-claude-code-session-id': session } = headers;
    const implied = { authorization: key && `Bearer ${String(key)}`, 'x-firewall-session': session };
    return this.read({ ...implied, ...headers }, span, 'gateway', 'relay');
  }

  private async read(headers: FastifyRequest['headers'], span: Span, ...scopes: KeyScope[]): Promise<Caller> {
    const authorization = `Bearer ${bearerToken(headers.authorization)}`;
    const key = await this.keys.authenticate(authorization, ...scopes);
    const named = {
      run_id: headers['x-firewall-run'] || undefined,
      session_id: headers['x-firewall-session'] || undefined,
    };
    return { key, authorization, run: validate(offersSchema.shape.run, named), span };
  }

  /** After a wait, since the key or the workspace may have changed meanwhile. */
  async renew(caller: Caller): Promise<void> {
    caller.key = await this.keys.authenticate(caller.authorization, 'gateway');
  }
}
