import type { ServerResponse } from 'node:http';
import {
  classifyInboundRequest,
  isJsonContentType,
  type JSONRPCMessage,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import {
  decodeText,
  isJsonObject,
  type Json,
  type McpQuery,
  messageOf,
  parseJson,
  readEnvironment,
  Refusal,
} from '@toolwarden/contracts';
import { bodyOf } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Callers } from '../callers/callers';
import type { Visit } from './exchange';
import { LegacyDoor } from './legacy-door';
import { ModernDoor } from './modern-door';
import { writeError } from './responses';
import { addressOf } from './sessions';

const LOOPBACK_ORIGIN = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/;
const settingsSchema = z.object({ TOOLWARDEN_MCP_ORIGINS: z.string().default('') });

/** Lets a request in, and hands it to the door of its generation. */
@Injectable()
export class McpDoor {
  private readonly origins = readEnvironment(settingsSchema).TOOLWARDEN_MCP_ORIGINS.split(/[\s,]+/);

  constructor(
    private readonly callers: Callers,
    private readonly legacy: LegacyDoor,
    private readonly modern: ModernDoor,
  ) {}

  async post(request: FastifyRequest, response: ServerResponse, query: McpQuery): Promise<void> {
    const visit = await this.admit(request, query);
    const headers = visit.headers as Record<string, string | undefined>;
    if (!isJsonContentType(headers['content-type']))
      return writeError(
        response,
        415,
        ProtocolErrorCode.InvalidRequest,
        'the Content-Type must be application/json',
      );
    let body: Json;
    try {
      // Strictly, so that the policy and the server cannot read one text in two ways.
      body = parseJson(decodeText(bodyOf(request)));
    } catch (error) {
      return writeError(response, 400, ProtocolErrorCode.ParseError, messageOf(error));
    }
    if (!isJsonObject(body))
      return writeError(
        response,
        400,
        ProtocolErrorCode.InvalidRequest,
        'send one message at a time, not a batch',
      );
    const route = classifyInboundRequest({
      httpMethod: 'POST',
      protocolVersionHeader: headers['mcp-protocol-version'],
      mcpMethodHeader: headers['mcp-method'],
      mcpNameHeader: headers['mcp-name'],
      body,
    });
    return route.kind === 'legacy'
      ? this.legacy.answer(visit, body as JSONRPCMessage, response)
      : this.modern.answer(visit, body, route, response);
  }

  async stream(request: FastifyRequest, response: ServerResponse, query: McpQuery): Promise<void> {
    await this.legacy.stream(await this.admit(request, query), response);
  }

  async end(request: FastifyRequest, query: McpQuery): Promise<void> {
    this.legacy.end(await this.admit(request, query));
  }

  private async admit(request: FastifyRequest, query: McpQuery): Promise<Visit> {
    const { headers } = request;
    const { origin } = headers;
    if (origin && !LOOPBACK_ORIGIN.test(origin) && !this.origins.includes(origin))
      throw new Refusal('forbidden', 'the Origin is not in TOOLWARDEN_MCP_ORIGINS');
    const caller = await this.callers.identify(request);
    return { caller, query, headers, address: addressOf(caller, headers['mcp-session-id']?.toString()) };
  }
}
