import { Controller, Param, Req, Res } from '@nestjs/common';
import { AGENT_ROUTES, type JsonObject, Refusal } from '@toolwarden/contracts';
import { HOOK_CLIENTS, isHookClient } from '@toolwarden/hooks';
import { departureOf, Route } from '@toolwarden/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HookDoor } from './hook-door';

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
    const { client, body } = await this.door.answer(named, request, departureOf(reply.raw));
    // Without it, `toolwarden hook` would take any server's empty answer for no objection.
    void reply.header('x-firewall-hook', client);
    return body;
  }
}
