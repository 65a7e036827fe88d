import { Controller, Req, Res } from '@nestjs/common';
import { AGENT_ROUTES, type McpQuery } from '@toolwarden/contracts';
import { Route, ValidQuery } from '@toolwarden/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { McpDoor } from './mcp-door';

@Controller()
export class McpController {
  constructor(private readonly door: McpDoor) {}

  @Route(AGENT_ROUTES.mcp)
  post(
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
    @ValidQuery() query: McpQuery,
  ): Promise<void> {
    return this.door.post(request, reply.raw, query);
  }

  @Route(AGENT_ROUTES.mcpStream)
  stream(
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
    @ValidQuery() query: McpQuery,
  ): Promise<void> {
    return this.door.stream(request, reply.raw, query);
  }

  @Route(AGENT_ROUTES.mcpEnd)
  end(@Req() request: FastifyRequest, @ValidQuery() query: McpQuery): Promise<void> {
    return this.door.end(request, query);
  }
}
