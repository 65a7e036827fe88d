import { RequestError } from './errors';

const CALL_BYTES = 4 * 2 ** 20;

/** Refuses what JSON would change on the way, since the firewall must judge the value that the tool gets. */
export function toJson(value: object): string {
  try {
    return JSON.stringify(value, function (this: Record<string, unknown>, name, member: unknown) {
      if (isPlain(this[name], Array.isArray(this))) return member;
      throw new TypeError(
        `${name || 'the value'} is not text, a finite number, a boolean, null, a list or a plain object`,
      );
    });
  } catch (cause) {
    throw new RequestError('invalid_request', `the call is not JSON: ${(cause as Error).message}`, { cause });
  }
}

function isPlain(value: unknown, isInList: boolean): boolean {
  if (value === undefined) return !isInList;
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null || Array.isArray(value)) return true;
  // By its depth, since an object from another realm has another Object.prototype.
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function encode(message: object): Buffer<ArrayBuffer> {
  const bytes = Buffer.from(toJson(message));
  if (bytes.length > CALL_BYTES)
    throw new RequestError(
      'too_large',
      `the call has ${bytes.length} bytes, and may have at most ${CALL_BYTES}`,
    );
  return bytes;
}
