import type { IncomingMessage } from 'node:http';
import { Refusal } from '@toolwarden/contracts';
import type { FastifyRequest } from 'fastify';

const MIB = 2 ** 20;
const brokeOff = () => new Refusal('invalid_request', 'the request broke off');

/** Undefined for a body that comes in chunks. */
export const declaredLengthOf = ({ headers }: FastifyRequest): number | undefined =>
  headers['transfer-encoding'] ? undefined : Number(headers['content-length'] ?? 0);

/** Refuses by the declared length before a byte is read, and otherwise at the first chunk past the limit. */
export async function readBody(
  request: FastifyRequest,
  limit: number,
  what = 'this request',
): Promise<Buffer> {
  const makeRoom = (length: number) => {
    if (length > limit) {
      const size = `${limit} bytes${limit >= MIB ? ` (${limit / MIB} MiB)` : ''}`;
      throw new Refusal('too_large', `${what} may be at most ${size}`);
    }
    request.place?.hold(length);
  };
  const declared = declaredLengthOf(request);
  if (declared === 0) return Buffer.alloc(0);
  makeRoom(declared ?? 0);
  return gather(request.raw, declared ?? limit, makeRoom);
}

/** The first bytes of a body, as soon as they are there. */
export const readHead = ({ raw }: FastifyRequest, bytes: number): Promise<Buffer> => gather(raw, bytes);

/** Copies into one buffer, since a list of tiny chunks would take a hundred times their size. The rest is discarded. */
function gather(raw: IncomingMessage, most: number, makeRoom?: (length: number) => void): Promise<Buffer> {
  if (raw.destroyed) return Promise.reject(brokeOff());
  return new Promise((resolve, reject) => {
    let [kept, length]: [Buffer, number] = [Buffer.alloc(0), 0];
    const settle = (error?: Error) => {
      raw.off('data', add).off('end', settle).off('close', breakOff).resume();
      if (error) reject(error);
      else resolve(kept.subarray(0, Math.min(length, most)));
    };
    const breakOff = () => settle(brokeOff());
    const add = (chunk: Buffer) => {
      const needed = length + chunk.length;
      try {
        makeRoom?.(needed);
      } catch (error) {
        return settle(error as Error);
      }
      if (length === 0) kept = chunk;
      else {
        if (needed > kept.length) kept = Buffer.concat([kept], Math.min(2 * needed, most));
        chunk.copy(kept, length);
      }
      if ((length = needed) > most) settle();
    };
    raw.on('data', add).on('end', settle).on('close', breakOff);
  });
}
