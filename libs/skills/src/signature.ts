import { createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { signingKeySchema, type SkillSignature, validate } from '@toolwarden/contracts';
import type { Place } from './report';

export const SIGNATURE_FILE = 'SKILL.sig';

// The prefix keeps a signature that the same key made for something else from passing as a skill's.
const signedBytes = (digest: string): Buffer => Buffer.from(`toolwarden-skill-v1\n${digest}`);

export function signDigest(digest: string, privateKey: KeyObject): SkillSignature {
  return {
    key: createPublicKey(privateKey).export({ format: 'der', type: 'spki' }).toString('base64'),
    value: sign(null, signedBytes(digest), privateKey).toString('base64'),
  };
}

/** Gives the trusted key that signed `digest`, or else makes a finding. */
export function checkSignature(
  signature: SkillSignature | undefined,
  digest: string,
  trustedKeys: readonly string[],
  place: Place,
): string | undefined {
  const trusted = trustedKeys.map((key) => validate(signingKeySchema, key));
  if (!signature) {
    place.flag(['unsigned', 'low', 'has no signature']);
    return undefined;
  }
  const isTrusted = trusted.includes(signature.key);
  const key = createPublicKey({ key: Buffer.from(signature.key, 'base64'), format: 'der', type: 'spki' });
  if (!verify(null, signedBytes(digest), key, Buffer.from(signature.value, 'base64'))) {
    place.flag(['bad_signature', isTrusted ? 'critical' : 'high', 'was changed after it was signed']);
    return undefined;
  }
  if (isTrusted) return signature.key;
  place.flag(['unsigned', 'low', `is signed by a key that is not trusted, ${signature.key}`]);
  return undefined;
}
