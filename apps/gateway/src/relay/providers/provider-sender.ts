import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { LIMITS } from '@toolwarden/contracts';
import type { FastifyRequest } from 'fastify';
import type { Scrubber } from '../../credentials/scrubber';
import { Channels } from '../../outbound/channels';
import { headerOf, type Incoming, readUpTo } from '../../outbound/dial';
import { UpstreamFailure } from '../../outbound/upstream-failure';
import type { Head } from '../client-line';
import { FrameCutter } from '../streams/frames';
import type { ProviderEntry } from './providers';

// Not those that choose an organisation or a project: the provider's key does that.
const SENT_ON =
  /^(?:accept|anthropic-(?:version|beta)|openai-beta|idempotency-key|x-client-request-id|x-stainless-[\w-]+|x-app)$/;
// They are about our connection, or would speak for the gateway's own origin.
const KEPT_BACK =
  /^(?:connection|keep-alive|transfer-encoding|content-length|trailer|upgrade|proxy-.*|set-cookie|alt-svc|strict-transport-security|access-control-.*|x-firewall-.*)$/;

interface Errand {
  /** Below the provider's `base_url`. */
  path: string;
  body?: string | Uint8Array;
  query?: string;
  signal: AbortSignal;
}

/** A provider's answer, with its key taken out wherever it echoes it. */
export class ProviderAnswer {
  readonly head: Head;
  readonly isJson: boolean;
  private readonly body: Readable;

  constructor(
    incoming: Incoming,
    private readonly scrubber: Scrubber,
  ) {
    const headers = Object.keys(incoming.headers)
      .filter((name) => !KEPT_BACK.test(name))
      .map((name) => [name, scrubber.text(headerOf(incoming, name) ?? '')] as const);
    this.head = { status: incoming.statusCode, headers: Object.fromEntries(headers) };
    this.isJson = /^application\/json/i.test(headerOf(incoming, 'content-type') ?? '');
    this.body = incoming.body;
  }

  get isSuccess(): boolean {
    return this.head.status < 300;
  }

  async text(): Promise<string> {
    const { text, isWhole } = await readUpTo(this.body, LIMITS.modelReplyBytes);
    if (!isWhole) throw new UpstreamFailure('invalid', 'its answer broke off, or is too large');
    return this.scrubber.text(text);
  }

  /** As many at a time as have arrived. */
  async *frames(): AsyncGenerator<string[]> {
    const cutter = new FrameCutter();
    const decoder = new TextDecoder();
    const scrubbed = (frames: string[]) => frames.map((frame) => this.scrubber.text(frame));
    try {
      for await (const chunk of this.body)
        yield scrubbed(cutter.push(decoder.decode(chunk as Buffer, { stream: true })));
    } catch (error) {
      throw UpstreamFailure.from(error);
    }
    yield scrubbed(cutter.end());
  }
}

@Injectable()
export class ProviderSender {
  constructor(private readonly channels: Channels) {}

  async send(provider: ProviderEntry, request: FastifyRequest, errand: Errand): Promise<ProviderAnswer> {
    const { path, body, signal, query = /\?.*/.exec(request.url)?.[0] ?? '' } = errand;
    const url = new URL(provider.base_url.replace(/\/+$/, '') + path + query);
    const headers: Record<string, string> = { 'accept-encoding': 'identity' };
    for (const [name, value] of Object.entries(request.headers))
      if (SENT_ON.test(name)) headers[name] = String(value);
    if (body !== undefined) headers['content-type'] = 'application/json';

    const channel = this.channels.to(provider, url);
    const incoming = await channel
      .send(url, { method: request.method, headers, body, signal })
      .catch((error: unknown) => Promise.reject(UpstreamFailure.from(error)));
    const fault = faultOf(incoming);
    if (!fault) return new ProviderAnswer(incoming, channel.scrubber);
    void incoming.body.dump();
    throw new UpstreamFailure('invalid', fault, incoming.statusCode < 300 ? 'uncertain' : 'unsent');
  }
}

function faultOf(incoming: Incoming): string | undefined {
  // A client that followed it would take its key there, and have the reply unjudged.
  if (incoming.statusCode >= 300 && incoming.statusCode < 400) return 'it redirects; correct its base_url';
  const encoding = headerOf(incoming, 'content-encoding') ?? 'identity';
  return encoding === 'identity' ? undefined : 'it compressed its answer, though it was asked not to';
}
