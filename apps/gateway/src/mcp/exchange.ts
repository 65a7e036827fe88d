import type { ClientCapabilities, ServerContext } from '@modelcontextprotocol/server';
import type { McpQuery } from '@toolwarden/contracts';
import type { FastifyRequest } from 'fastify';
import type { Caller } from '../callers/callers';
import type { Fields, Message } from '../upstreams/audience';

/** Who is at the MCP door, and how they want things named. */
export interface Visit {
  caller: Caller;
  query: McpQuery;
  /** Of the subject's session. Nothing that is addressed to it can reach another subject. */
  address: string;
  headers: FastifyRequest['headers'];
}

/** One request, while it is being answered. */
export interface Exchange extends Visit {
  request: Message & { params: Fields };
  context: ServerContext['mcpReq'];
  capabilities: ClientCapabilities;
  logLevel: string | undefined;
  /** Sends a request to the client, which only the older generation allows. */
  push: ((question: Message) => Promise<Fields>) | undefined;
  /** Fits a tool's result to the client's generation. */
  project(result: Fields, outputSchema: Fields | undefined): Fields;
}
