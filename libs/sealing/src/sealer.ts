import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { type KeyRing, readEnvironment, Refusal, type SealingService } from '@toolwarden/contracts';
import { z } from 'zod';
import type { RowField, SealedColumn } from './sweep';

const CIPHER = 'aes-256-gcm';
const FORMAT = 1;
// A stored format: one byte for FORMAT, four that name the key, the nonce, the tag, then the ciphertext.
const [NONCE_AT, TAG_AT, TEXT_AT] = [5, 17, 33];

/** This much of a sealed value names its key, and tells it from every other value. */
export const HEAD_BYTES = TEXT_AT;
export const keyIdOf = (sealed: Buffer): string => sealed.toString('hex', 1, NONCE_AT);

const keysSchema = z
  .string()
  .regex(
    /^[\da-f]{64}(?:,[\da-f]{64})*$/i,
    'must be 64 hexadecimal digits, or several such with commas between',
  );

/**
 * Encrypts what must not be readable from the database alone. `place` says where a value is kept,
 * and a value that was copied to another place does not open.
 */
export class Sealer {
  private readonly keys: { key: Buffer; header: Buffer }[];

  /** The first key seals. The others still open what they sealed. */
  constructor(
    keys: Buffer[],
    private readonly variable: string,
  ) {
    this.keys = keys.map((key) => ({
      key,
      header: Buffer.from([FORMAT, ...hash('sha256', key, 'buffer').subarray(0, NONCE_AT - 1)]),
    }));
  }

  static fromEnvironment(variable: string): Sealer {
    const { [variable]: keys = '' } = readEnvironment(z.object({ [variable]: keysSchema }));
    return new Sealer(
      keys.split(',').map((key) => Buffer.from(key, 'hex')),
      variable,
    );
  }

  seal(place: string, value: object): Buffer {
    return this.sealBytes(place, Buffer.from(JSON.stringify(value)));
  }

  sealBytes(place: string, bytes: Uint8Array): Buffer {
    const [newest] = this.keys;
    if (!newest) throw new Error('there is no key to seal with');
    const nonce = randomBytes(TAG_AT - NONCE_AT);
    const cipher = createCipheriv(CIPHER, newest.key, nonce).setAAD(Buffer.from(place));
    const text = [cipher.update(bytes), cipher.final()];
    return Buffer.concat([newest.header, nonce, cipher.getAuthTag(), ...text]);
  }

  open<Value>(place: string, sealed: Buffer): Value {
    return JSON.parse(this.openAsJson(place, sealed)) as Value;
  }

  openAsJson(place: string, sealed: Buffer): string {
    return this.openBytes(place, sealed).toString();
  }

  openBytes(place: string, sealed: Buffer): Buffer {
    const key = this.keys.find(({ header }) => header.equals(sealed.subarray(0, NONCE_AT)))?.key;
    if (!key)
      throw new Refusal('unavailable', `${place} was sealed with a key that is not in ${this.variable}`);
    const decipher = createDecipheriv(CIPHER, key, sealed.subarray(NONCE_AT, TAG_AT), {
      authTagLength: TEXT_AT - TAG_AT,
    });
    decipher.setAAD(Buffer.from(place)).setAuthTag(sealed.subarray(TAG_AT, TEXT_AT));
    return Buffer.concat([decipher.update(sealed.subarray(TEXT_AT)), decipher.final()]);
  }

  /** Gives undefined for a value that does not open. `keyId` must be that of the key that seals. */
  reseal(place: string, sealed: Buffer, keyId: string): Buffer | undefined {
    if (this.keyIds[0] !== keyId)
      throw new Refusal('conflict', `the key ${keyId} is not the first in ${this.variable} on every replica`);
    let bytes: Buffer;
    try {
      bytes = this.openBytes(place, sealed);
    } catch {
      return undefined;
    }
    return this.sealBytes(place, bytes);
  }

  /** For a column whose rows say where their values belong. */
  resealing(placeOf: (field: RowField) => string): SealedColumn['reseal'] {
    return (sealed, field, keyId) => this.reseal(placeOf(field), sealed, keyId);
  }

  ringOf(service: SealingService): KeyRing {
    return { service, instance: `${hostname()}:${process.pid}`, key_ids: this.keyIds };
  }

  private get keyIds(): string[] {
    return this.keys.map(({ header }) => keyIdOf(header));
  }

  /** Whether its key is still here. */
  knows(sealed: Buffer): boolean {
    return this.keys.some(({ header }) => header.equals(sealed.subarray(0, NONCE_AT)));
  }
}
