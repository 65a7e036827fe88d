import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scanFolder, scanManifest, SIGNATURE_FILE, signDigest } from '@toolwarden/skills';
import { unreadable } from '../files/input';
import { Failure } from '../terminal/failure';
import type { Output } from '../terminal/output';
import { folderOf, readSkill } from './read-skill';

export async function sign(output: Output, path: string, options: { key: string }): Promise<void> {
  const pem = await readFile(options.key).catch((error: unknown) => {
    throw unreadable(options.key, error);
  });
  const key = privateKeyIn(pem, options.key);
  const source = await readSkill(path);
  if ('manifest' in source) {
    const { digest } = scanManifest(source.manifest, []);
    const signed = { ...source.manifest, signature: signDigest(digest, key) };
    return output.result(signed, JSON.stringify(signed, undefined, 2).split('\n'));
  }

  const copy = source.files.find(({ base64 }) => base64 === pem.toString('base64'));
  if (copy)
    throw new Failure(`${copy.path} is the private key, and would be published with the skill. Move it out.`);
  const { name, digest } = scanFolder(source.files, []);
  const signature = signDigest(digest, key);
  const file = join(folderOf(path), SIGNATURE_FILE);
  // Removed first, since writing to a link would change the file behind it.
  await rm(file, { force: true })
    .then(() => writeFile(file, `${JSON.stringify(signature, undefined, 2)}\n`))
    .catch((error: unknown) => {
      throw unreadable(file, error);
    });
  output.result({ name, digest, key: signature.key }, [`Wrote ${file}. Its public key is`, signature.key]);
}

function privateKeyIn(pem: Buffer, file: string): KeyObject {
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // OpenSSL's own message names no cause.
  }
  throw new Failure([
    `${file}: not an Ed25519 private key in PEM form, without a passphrase.`,
    'Make one with: openssl genpkey -algorithm ed25519 -out publisher.pem',
  ]);
}
