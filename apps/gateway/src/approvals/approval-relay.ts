import { Injectable } from '@nestjs/common';
import { Bus, REQUEST_TIMEOUT_MS } from '@toolwarden/bus';
import { SIGNATURE_HEADERS, type SignedCallback } from '@toolwarden/contracts';
import { bodyOf, Closing } from '@toolwarden/service';
import { traceHeaders } from '@toolwarden/telemetry';
import type { FastifyRequest } from 'fastify';
import { Forwarder } from '../forwarder';

@Injectable()
export class ApprovalRelay {
  constructor(
    private readonly bus: Bus,
    private readonly forwarder: Forwarder,
    private readonly closing: Closing,
  ) {}

  poll(request: FastifyRequest, id: string, seconds: number): Promise<unknown> {
    const ask = (wait: number) =>
      this.forwarder.forward(
        'approval',
        request,
        JSON.stringify({ id, wait }),
        REQUEST_TIMEOUT_MS + wait * 1000,
      );
    if (this.closing.hasBegun) return ask(0);
    return new Promise((resolve, reject) => {
      // A replica that must stop answers with the state as it is, and the runner asks another.
      const stopListening = this.closing.listen(() => resolve(ask(0)));
      void ask(seconds).then(resolve, reject).finally(stopListening);
    });
  }

  /** The body goes on as the bytes that were signed. */
  callback(request: FastifyRequest, id: string): Promise<unknown> {
    const signed: SignedCallback = {
      id,
      headers: Object.fromEntries(
        SIGNATURE_HEADERS.map((name) => [name, String(request.headers[name] ?? '')]),
      ),
      body: Buffer.from(bodyOf(request)).toString('base64'),
    };
    return this.bus.ask('internal.approvals.callback', signed, traceHeaders(request.span));
  }
}
