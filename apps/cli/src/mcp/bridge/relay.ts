import {
  isJSONRPCRequest,
  type JSONRPCMessage,
  type JSONRPCRequest,
  parseJSONRPCMessage,
  PROTOCOL_VERSION_META_KEY,
  ProtocolErrorCode,
} from '@modelcontextprotocol/client';
import { decodeText, isJsonObject } from '@toolwarden/contracts';
import { note } from '../../terminal/output';
import type { GatewayLink } from './gateway-link';
import { HeaderMirror } from './header-mirror';
import { type RpcError, rpcErrorOf } from './rpc-error';

const isModern = ({ params }: JSONRPCRequest) => params?._meta?.[PROTOCOL_VERSION_META_KEY] !== undefined;

/** Passes a client's messages on, and sees that each request gets one answer unless it is cancelled. */
export class Relay {
  private readonly open = new Map<unknown, { request: JSONRPCRequest; cancellation: AbortController }>();
  private readonly mirror: HeaderMirror;
  private handshake: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly link: GatewayLink,
    private readonly write: (message: object) => void,
  ) {
    this.mirror = new HeaderMirror(link);
  }

  /** Never rejects. */
  async take(line: Uint8Array): Promise<void> {
    const read = this.read(line);
    if (!read) return;
    const { message, text } = read;
    if (!isJSONRPCRequest(message)) return this.tell(message, text);
    const answered = this.answer(message, text);
    // What a client sends right behind it needs the session's id.
    if (message.method === 'initialize') this.handshake = answered;
    return answered;
  }

  private read(line: Uint8Array): { message: JSONRPCMessage; text: string } | undefined {
    let value: unknown;
    try {
      const text = decodeText(line);
      if (!text.trim()) return undefined;
      value = JSON.parse(text);
      return { message: parseJSONRPCMessage(value), text };
    } catch {
      this.fail(
        isJsonObject(value) && 'method' in value ? value.id : null,
        value === undefined
          ? { code: ProtocolErrorCode.ParseError, message: 'a line must be one JSON value, in UTF-8' }
          : { code: ProtocolErrorCode.InvalidRequest, message: 'a line must be one JSON-RPC 2.0 message' },
      );
      return undefined;
    }
  }

  private async answer(request: JSONRPCRequest, text: string): Promise<void> {
    const { id } = request;
    if (this.open.has(id))
      return this.fail(id, {
        code: ProtocolErrorCode.InvalidRequest,
        message: 'a request with this id is still open',
      });
    const cancellation = new AbortController();
    this.open.set(id, { request, cancellation });
    try {
      await this.handshake;
      this.write(await (isModern(request) ? this.mirror : this.link).ask(request, text, cancellation.signal));
    } catch (error) {
      if (!cancellation.signal.aborted) this.fail(id, rpcErrorOf(error));
    } finally {
      this.open.delete(id);
    }
  }

  private async tell(message: JSONRPCMessage, text: string): Promise<void> {
    if ('method' in message && message.method === 'notifications/cancelled') {
      const cancelled = this.open.get(message.params?.requestId);
      cancelled?.cancellation.abort();
      // In 2026-07-28, closing the request's stream is the cancellation.
      if (!cancelled || isModern(cancelled.request)) return;
    }
    await this.handshake;
    await this.link.tell(message, text).catch((error: unknown) => note(rpcErrorOf(error).message));
  }

  private fail(id: unknown, error: RpcError): void {
    note(error.message);
    this.write({ jsonrpc: '2.0', id: id ?? null, error });
  }
}
