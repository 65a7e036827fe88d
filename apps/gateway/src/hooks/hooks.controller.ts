import { Controller, Param, Req, Res } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AGENT_ROUTES, type JsonObject, LIMITS, Refusal } from '@toolwarden/contracts';
import { HOOK_CLIENTS, isHookClient } from '@toolwarden/hooks';
import { Route } from '@toolwarden/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HookDoor } from './hook-door';

/** Fastify would answer a body that it dislikes with an error, and the client would then run the call. */
export function leaveHookInputUnread(app: NestFastifyApplication): void {
  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onRequest', ({ routeOptions, raw }, _reply, done) => {
    if (routeOptions.url === AGENT_ROUTES.hook.path)
      for (const name of ['content-length', 'content-type', 'transfer-encoding']) delete raw.headers[name];
    done();
  });
}

@Controller()
export class HooksController {
  constructor(private readonly door: HookDoor) {}

  @Route(AGENT_ROUTES.hook)
  async hook(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Param('client') named: string,
  ): Promise<JsonObject> {
    if (!isHookClient(named))
      throw new Refusal('not_found', `the clients are ${Object.keys(HOOK_CLIENTS).join(', ')}`);
    const gone = new AbortController();
    reply.raw.once('close', () => gone.abort());
    const { client, body } = await this.door.answer(named, request, await headOf(request), gone.signal);
    // Without it, `toolwarden hook` would take any server's empty answer for no objection.
    void reply.header('x-firewall-hook', client);
    return body;
  }
}

/** Keeps no more than it takes to see that the body is too large. */
async function headOf({ raw }: FastifyRequest): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of raw as AsyncIterable<Buffer>) {
      if (length <= LIMITS.callBytes) chunks.push(chunk);
      length += chunk.length;
    }
  } catch {
    throw new Refusal('invalid_request', 'the request broke off');
  }
  return Buffer.concat(chunks);
}
