import { Controller, Param, Req, Res } from '@nestjs/common';
import { RELAY_ROUTES } from '@toolwarden/contracts';
import { Route } from '@toolwarden/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CHAT } from './apis/chat/chat';
import { MESSAGES } from './apis/messages/messages';
import { RESPONSES } from './apis/responses/responses';
import { Lookups } from './lookups';
import { RelayDoor } from './relay-door';
import { Turns } from './turns';

/** Both APIs list their models at one path. */
const apiOf = ({ headers }: FastifyRequest) => (headers['anthropic-version'] ? MESSAGES : CHAT);

@Controller()
export class RelayController {
  constructor(
    private readonly door: RelayDoor,
    private readonly turns: Turns,
    private readonly lookups: Lookups,
  ) {}

  @Route(RELAY_ROUTES.chat)
  chat(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.door.serve(CHAT, request, reply, (visit) => this.turns.take(CHAT, visit));
  }

  @Route(RELAY_ROUTES.responses)
  responses(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.door.serve(RESPONSES, request, reply, (visit) => this.turns.take(RESPONSES, visit));
  }

  @Route(RELAY_ROUTES.messages)
  messages(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.door.serve(MESSAGES, request, reply, (visit) => this.turns.take(MESSAGES, visit));
  }

  @Route(RELAY_ROUTES.countResponse)
  countResponse(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.door.serve(RESPONSES, request, reply, (visit) =>
      this.lookups.countTokens(RESPONSES, '/input_tokens', visit),
    );
  }

  @Route(RELAY_ROUTES.countMessage)
  countMessage(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.door.serve(MESSAGES, request, reply, (visit) =>
      this.lookups.countTokens(MESSAGES, '/count_tokens', visit),
    );
  }

  @Route(RELAY_ROUTES.models)
  models(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const api = apiOf(request);
    return this.door.serve(api, request, reply, (visit) => this.lookups.listModels(api.provider, visit));
  }

  @Route(RELAY_ROUTES.model)
  model(@Req() request: FastifyRequest, @Res() reply: FastifyReply, @Param('id') id: string): Promise<void> {
    const api = apiOf(request);
    return this.door.serve(api, request, reply, (visit) =>
      this.lookups.describeModel(api.provider, id, visit),
    );
  }
}
