import { readFile } from 'node:fs/promises';
import { signingKeySchema } from '@toolwarden/contracts';
import { prepareSkills, scanFolder, scanManifest } from '@toolwarden/skills';
import { EXIT, Failure } from '../terminal/failure';
import type { Output } from '../terminal/output';
import { readSkill } from './read-skill';
import { scanLines } from './scan-text';

export async function scan(
  output: Output,
  path: string,
  { trust = [] }: { trust?: string[] },
): Promise<void> {
  const keys = await Promise.all(trust.map(readPublicKey));
  const source = await readSkill(path);
  await prepareSkills();
  const skill = 'files' in source ? scanFolder(source.files, keys) : scanManifest(source.manifest, keys);
  output.result(skill, [`${skill.name}  ${skill.digest}`, ...scanLines(skill.scan)]);
  if (skill.scan.mode !== 'allow') process.exitCode = EXIT.failed;
}

export async function readPublicKey(keyOrFile: string): Promise<string> {
  const key = signingKeySchema.safeParse(await readFile(keyOrFile, 'utf8').catch(() => keyOrFile));
  if (key.success) return key.data;
  // Not quoted, since it may be a private key given by mistake.
  throw new Failure(
    '--trust needs an Ed25519 public key: its PEM file, or the line of it that starts with MCow.',
  );
}
