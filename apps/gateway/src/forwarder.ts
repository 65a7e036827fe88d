import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import { bearerToken, isErrorReply, Refusal, type Subject } from '@toolwarden/contracts';
import { bodyOf } from '@toolwarden/service';
import { traceHeaders } from '@toolwarden/telemetry';
import type { FastifyRequest } from 'fastify';

/** Passes the bytes on unread, so that a call is parsed and authenticated in one place whichever door it used. */
@Injectable()
export class Forwarder {
  constructor(private readonly bus: Bus) {}

  async forward(subject: Subject, request: FastifyRequest): Promise<unknown> {
    const authorization = `Bearer ${bearerToken(request.headers.authorization)}`;
    const reply = await this.bus.request(subject, bodyOf(request), {
      authorization,
      ...traceHeaders(request.span),
    });
    if (isErrorReply(reply)) throw Refusal.fromReply(reply);
    return reply;
  }
}
