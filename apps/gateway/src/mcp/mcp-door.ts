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
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Callers } from '../callers/callers';
import type { Visit } from './exchange';
import { LegacyDoor } from './legacy-door';
import { ModernDoor } from './modern-door';
import { departureOf, rpcError, write } from './responses';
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

  async post(request: FastifyRequest, reply: FastifyReply, query: McpQuery): Promise<void> {
    const departure = departureOf(reply.raw);
    const response = await this.answer(await this.admit(request, query), bodyOf(request), departure);
    await write(response, reply.hijack().raw);
  }

  async stream(request: FastifyRequest, reply: FastifyReply, query: McpQuery): Promise<void> {
    await this.legacy.stream(await this.admit(request, query), () => reply.hijack().raw);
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

  private async answer(visit: Visit, bytes: Uint8Array, departure: AbortSignal): Promise<Response> {
    const headers = visit.headers as Record<string, string | undefined>;
    if (!isJsonContentType(headers['content-type']))
      return rpcError(415, ProtocolErrorCode.InvalidRequest, 'the Content-Type must be application/json');
    let body: Json;
    try {
      // Strictly, so that the policy and the server cannot read one text in two ways.
      body = parseJson(decodeText(bytes));
    } catch (error) {
      return rpcError(400, ProtocolErrorCode.ParseError, messageOf(error));
    }
    if (!isJsonObject(body))
      return rpcError(400, ProtocolErrorCode.InvalidRequest, 'send one message at a time, not a batch');
    const { kind } = classifyInboundRequest({
      httpMethod: 'POST',
      protocolVersionHeader: headers['mcp-protocol-version'],
      mcpMethodHeader: headers['mcp-method'],
      mcpNameHeader: headers['mcp-name'],
      body,
    });
    // The SDK's handler words the rejections too.
    return kind === 'legacy'
      ? this.legacy.answer(visit, body as JSONRPCMessage, departure)
      : this.modern.answer(visit, body, departure);
  }
}
