import { Controller, Req } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import { type DemoReceipt, demoReceiptSchema, type DemoRuns, demoRunsSchema } from '@toolwarden/contracts';
import { PathId, Route } from '@toolwarden/service';
import { traceHeaders } from '@toolwarden/telemetry';
import type { FastifyRequest } from 'fastify';
import { DocumentBody, LARGE_BODY } from '../documents/document-body';

const TIMEOUT_MS = 50_000;

@Controller()
export class DemoController {
  constructor(private readonly bus: Bus) {}

  @Route({
    method: 'POST',
    path: '/api/workspaces/:id/demo_runs',
    caller: 'operator',
    summary: 'Have made-up calls judged in a demo workspace, and recorded under past times',
    body: demoRunsSchema,
    ...LARGE_BODY,
    response: demoReceiptSchema,
  })
  play(
    @PathId() id: string,
    @DocumentBody() { runs }: DemoRuns,
    @Req() { span }: FastifyRequest,
  ): Promise<DemoReceipt> {
    return this.bus.ask('internal.demo.play', { workspace_id: id, runs }, traceHeaders(span), TIMEOUT_MS);
  }
}
