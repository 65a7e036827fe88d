import type { Readable } from 'node:stream';
import {
  type JSONRPCMessage,
  parseJSONRPCMessage,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import { LIMITS } from '@toolwarden/contracts';
import { createParser } from 'eventsource-parser';
import { headerOf, type Incoming, readUpTo } from '../outbound/dial';
import { UpstreamFailure } from '../outbound/upstream-failure';

/** Where to take a stream up again. */
export interface StreamPlace {
  lastEventId?: string;
  retryMs?: number;
}

const ERROR_BYTES = 64 * 1024;
const RETRY_MS = { least: 50, most: 30_000 };

const tooLarge = () =>
  new UpstreamFailure(
    'invalid',
    `its answer is cut off, or larger than ${LIMITS.upstreamMessageBytes} bytes`,
  );

export const isEventStream = (answer: Incoming): boolean =>
  answer.statusCode === 200 && /^text\/event-stream/i.test(headerOf(answer, 'content-type') ?? '');

/** The SDK would drop a malformed message in silence, and leave its call waiting. */
const toMessage = (text: string): JSONRPCMessage => parseJSONRPCMessage(JSON.parse(text));

/** A stream may carry other things beside the answer. If the answer itself is malformed, the stream ends without one. */
function unlessMalformed(text: string): JSONRPCMessage | undefined {
  try {
    return toMessage(text);
  } catch {
    return undefined;
  }
}

/** The SDK reads the text to tell a server's generation. We never show it. */
export async function httpErrorOf({ statusCode: status, body }: Incoming): Promise<SdkHttpError> {
  const { text } = await readUpTo(body, ERROR_BYTES);
  return new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, `HTTP ${status}`, {
    status,
    statusText: '',
    text,
  });
}

export async function readMessage(answer: Incoming): Promise<JSONRPCMessage> {
  if (answer.statusCode === 200) {
    const { text, isWhole } = await readUpTo(answer.body, LIMITS.upstreamMessageBytes);
    if (!isWhole) throw tooLarge();
    return toMessage(text);
  }
  throw await httpErrorOf(answer);
}

/** Ends when the stream does, whether cleanly or not. */
export function readEvents(
  body: Readable,
  place: StreamPlace,
  deliver: (message: JSONRPCMessage) => void,
): Promise<void> {
  let sinceLastEvent = 0;
  const parser = createParser({
    onRetry: (retryMs) => (place.retryMs = Math.min(Math.max(retryMs, RETRY_MS.least), RETRY_MS.most)),
    onEvent({ id, event = 'message', data }) {
      sinceLastEvent = 0;
      if (id) place.lastEventId = id;
      const message = data && event === 'message' && unlessMalformed(data);
      if (message) deliver(message);
    },
  });
  const decoder = new TextDecoder();
  return new Promise((resolve, reject) => {
    body
      .on('error', () => resolve())
      .on('end', resolve)
      .on('close', resolve);
    body.on('data', (chunk: Buffer) => {
      try {
        if ((sinceLastEvent += chunk.length) > LIMITS.upstreamMessageBytes) throw tooLarge();
        parser.feed(decoder.decode(chunk, { stream: true }));
      } catch (error) {
        reject(UpstreamFailure.from(error));
        body.destroy();
      }
    });
  });
}
