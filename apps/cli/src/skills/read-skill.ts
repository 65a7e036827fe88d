import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import {
  SKILL_LIMITS,
  type SkillFiles,
  type SkillManifest,
  skillManifestSchema,
} from '@toolwarden/contracts';
import { YamlDocument } from '@toolwarden/policy';
import { readDocument, unreadable } from '../files/input';
import { Failure } from '../terminal/failure';

// Links to folders can multiply the entries without adding a file.
const MOST_ENTRIES = 5 * SKILL_LIMITS.files;

const tooLarge = (path: string) => new Failure(`${path}: a skill may be at most 8 MiB in all`);

/** A SKILL.md stands for its folder, since the scripts beside it are part of the skill. */
export const folderOf = (path: string): string =>
  /^skill\.md$/i.test(basename(path)) ? dirname(path) : path;

/** `path` is a folder, its SKILL.md, or a manifest in YAML or JSON. */
export async function readSkill(path: string): Promise<{ files: SkillFiles } | { manifest: SkillManifest }> {
  try {
    const { size } = await stat(path);
    if ((await stat(folderOf(path))).isDirectory()) return { files: await readFolder(folderOf(path)) };
    if (size > SKILL_LIMITS.bytes) throw tooLarge(path);
    return {
      manifest: await readDocument(path, (bytes) => new YamlDocument(bytes).read(skillManifestSchema)),
    };
  } catch (error) {
    throw error instanceof Failure ? error : unreadable((error as NodeJS.ErrnoException).path ?? path, error);
  }
}

async function readFolder(folder: string): Promise<SkillFiles> {
  const root = await realpath(folder);
  const files: SkillFiles = [];
  let [size, entries] = [0, 0];

  async function read(path: string, ancestors: readonly string[]): Promise<void> {
    const shown = join(folder, path);
    const real = await realpath(shown);
    if (!join(real, sep).startsWith(join(root, sep)))
      throw new Failure(`${shown}: is a link that leaves the folder`);
    if (ancestors.includes(real)) throw new Failure(`${shown}: is a link to a folder that holds it`);
    const entry = await stat(real);
    if (++entries > MOST_ENTRIES || (entry.isFile() && files.length >= SKILL_LIMITS.files))
      throw new Failure(`${folder}: a skill may have at most ${SKILL_LIMITS.files} files`);
    if (entry.isDirectory()) {
      for (const name of (await readdir(real)).sort())
        if (name !== '.git') await read(path ? `${path}/${name}` : name, [...ancestors, real]);
      return;
    }
    if (!entry.isFile()) throw new Failure(`${shown}: is neither a file nor a folder`);
    if ((size += entry.size) > SKILL_LIMITS.bytes) throw tooLarge(folder);
    files.push({ path, base64: await readFile(real, 'base64') });
  }

  await read('', []);
  return files;
}
