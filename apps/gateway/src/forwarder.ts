import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import { APPROVAL_HEADERS, bearerToken, isErrorReply, Refusal, type Subject } from '@toolwarden/contracts';
import { bodyOf } from '@toolwarden/service';
import { traceHeaders } from '@toolwarden/telemetry';
import type { FastifyRequest } from 'fastify';

/** Passes the bytes on unread, so that a call is parsed and authenticated in one place whichever door it used. */
@Injectable()
export class Forwarder {
  constructor(private readonly bus: Bus) {}

  async forward(
    subject: Subject,
    request: FastifyRequest,
    payload: Uint8Array | string = bodyOf(request),
    timeoutMs?: number,
  ): Promise<unknown> {
    const fields = traceHeaders(request.span);
    fields.authorization = `Bearer ${bearerToken(request.headers.authorization)}`;
    for (const name of APPROVAL_HEADERS) {
      const value = request.headers[name];
      if (value) fields[name] = String(value);
    }
    const reply = await this.bus.request(subject, payload, fields, timeoutMs);
    if (isErrorReply(reply)) throw Refusal.fromReply(reply);
    return reply;
  }
}
