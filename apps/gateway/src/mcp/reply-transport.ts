import type { ServerResponse } from 'node:http';
import {
  type JSONRPCMessage,
  type MessageClassification,
  PerRequestHTTPServerTransport,
  ProtocolErrorCode,
  type Server,
} from '@modelcontextprotocol/server';
import { HEADER_MISMATCH } from '@toolwarden/mcp-headers';
import { keepAlive, writeEvent, writeJson } from './responses';

const BAD_REQUESTS: number[] = [HEADER_MISMATCH, ProtocolErrorCode.MissingRequiredClientCapability];
const UNREAD_BYTES = 1024 * 1024;

/** Answers one request straight on Node's response, since the SDK's way through web streams takes longer than the verdict. */
export class ReplyTransport extends PerRequestHTTPServerTransport {
  private isAnswered = false;

  constructor(
    private readonly classification: MessageClassification,
    readonly response: ServerResponse,
  ) {
    super({ classification });
  }

  async serve(server: Server, request: JSONRPCMessage): Promise<void> {
    await server.connect(this);
    if (this.response.destroyed) return;
    // Closing aborts the handler, and with it the call upstream.
    this.response.once('close', () => this.isAnswered || void this.close());
    keepAlive(this.response);
    this.onmessage?.(request, { classification: this.classification });
  }

  override send(message: JSONRPCMessage): Promise<void> {
    const { response } = this;
    if ('method' in message) {
      // Progress and logs may be lost on a client that does not read them.
      if ('id' in message || response.writableLength < UNREAD_BYTES) writeEvent(response, message);
    } else {
      this.isAnswered = true;
      if (response.headersSent) this.endStream(message);
      else
        writeJson(
          response,
          'error' in message && BAD_REQUESTS.includes(message.error.code) ? 400 : 200,
          message,
        );
    }
    return Promise.resolve();
  }

  /** A cancelled request has no answer. */
  override close(): Promise<void> {
    this.endStream();
    return super.close();
  }

  private endStream(last?: JSONRPCMessage): void {
    writeEvent(this.response, last);
    this.response.end();
  }
}
