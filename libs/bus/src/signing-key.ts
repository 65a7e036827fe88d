import { createPrivateKey, sign } from 'node:crypto';
import { fromSeed, type KeyPair } from '@nats-io/jwt';

// What PKCS #8 puts before the 32 bytes of an Ed25519 seed (RFC 8410).
const PKCS8_HEADER = Buffer.from('302e020100300506032b657004220420', 'hex');

const known = new Map<string, KeyPair>();

/**
 * The key pair of an operator or an account. The library's own derives its keys again for every
 * question and signs in plain JavaScript, which holds up the service for tens of milliseconds.
 */
export function signingKey(seed: string): KeyPair {
  const pair = known.get(seed) ?? prepare(seed);
  known.set(seed, pair);
  return pair;
}

function prepare(seed: string): KeyPair {
  const pair = fromSeed(Buffer.from(seed)) as KeyPair & { getRawSeed(): Uint8Array };
  const [publicKey, privateKey] = [pair.getPublicKey(), pair.getPrivateKey()];
  const der = Buffer.concat([PKCS8_HEADER, pair.getRawSeed()]);
  const key = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
  return Object.assign(pair, {
    getPublicKey: () => publicKey,
    getPrivateKey: () => privateKey,
    sign: (input: Uint8Array) => sign(null, input, key),
  });
}
