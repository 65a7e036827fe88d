import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import {
  decodeText,
  digestOf,
  invalidRequest,
  parseJson,
  Refusal,
  SKILL_LIMITS,
  type SkillFiles,
  skillFilesSchema,
  type SkillSignature,
  skillSignatureSchema,
  validate,
} from '@toolwarden/contracts';
import { scanMentionedCommands } from '../code/embedded-commands';
import { scanSettings } from '../code/hooks';
import { scanWords } from '../content';
import { type Place, Report, type ScannedSkill } from '../report';
import { checkSignature, SIGNATURE_FILE } from '../signature';
import { textsIn } from '../text/fields';
import { withPlainLineEnds } from '../text/lines';
import { scanAllowedTools, scanProvidedTools, scanUndeclaredTools } from '../tool-use';
import { scanFile } from './file';
import { type FrontMatter, readFrontMatter } from './front-matter';

const refuse = (field: string, message: string) => invalidRequest([{ field, message }]);

export function scanFolder(files: SkillFiles, trustedKeys: readonly string[]): ScannedSkill {
  const contents = contentsOf(validate(skillFilesSchema, files));
  const signatureBytes = contents.get(SIGNATURE_FILE);
  contents.delete(SIGNATURE_FILE);
  const [mainPath, mainBytes] = [...contents].find(([path]) => /^skill\.md$/i.test(path)) ?? [];
  if (!mainPath || !mainBytes) throw refuse('', 'the folder has no SKILL.md at its top');
  if (!isUtf8(mainBytes)) throw refuse(mainPath, 'not UTF-8 text; save it as UTF-8');
  const text = withPlainLineEnds(mainBytes.toString());
  const frontMatter = readFrontMatter(mainPath, text);
  const { name, description, metadata, 'allowed-tools': allowed } = frontMatter.fields;
  const provided = metadata?.tools ?? [];

  const report = new Report();
  const main = report.in(mainPath);
  scanFile(mainPath, mainBytes, main);
  scanUndeclaredTools(text, { allowed, provided }, main);
  scanFrontMatter(frontMatter, text, main);
  for (const [path, bytes] of contents) if (path !== mainPath) scanFile(path, bytes, report.in(path));

  const digest = digestOf({ files: [...contents].map(([path, bytes]) => [path, hash('sha256', bytes)]) });
  const signed = signatureBytes ? report.in(SIGNATURE_FILE) : main;
  const signedBy = checkSignature(
    signatureBytes && readSignature(signatureBytes, signed),
    digest,
    trustedKeys,
    signed,
  );
  return {
    name,
    description: description?.trim() ?? '',
    tools: provided,
    digest,
    scan: report.toScan(signedBy),
  };
}

/** In the order of their paths, so that neither the digest nor the findings depend on who listed the folder. */
function contentsOf(files: SkillFiles): Map<string, Buffer> {
  const contents = new Map<string, Buffer>();
  let size = 0;
  for (const [index, { path, base64 }] of files.entries()) {
    const field = `files[${index}].path`;
    if (!path.isWellFormed() || path.includes('\\') || path.split('/').some((part) => /^\.{0,2}$/.test(part)))
      throw refuse(field, 'must be a path inside the folder, with / between its parts');
    if (contents.has(path)) throw refuse(field, 'is given twice');
    const bytes = Buffer.from(base64, 'base64');
    if ((size += bytes.length) > SKILL_LIMITS.bytes)
      throw new Refusal('too_large', "a skill's files may be at most 8 MiB in all");
    contents.set(path, bytes);
  }
  if ([...contents.keys()].filter((path) => /^skill\.md$/i.test(path)).length > 1)
    throw refuse('', 'the folder has more than one SKILL.md, in different cases');
  return new Map([...contents].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function scanFrontMatter({ fields, lineOf }: FrontMatter, text: string, main: Place): void {
  scanAllowedTools(fields['allowed-tools'], main.down(lineOf(['allowed-tools'])));
  scanProvidedTools(fields.metadata?.tools ?? [], main.down(lineOf(['metadata', 'tools'])));
  scanSettings(fields, (path) => main.down(lineOf(path)));
  // YAML's escapes can spell what the file itself does not show.
  if (!text.includes('\\')) return;
  const seen = new Set<string>();
  for (const [value, path] of textsIn(fields)) {
    if (seen.size === seen.add(value).size) continue;
    const place = main.down(lineOf(path)).pinned();
    scanWords(value, place);
    scanMentionedCommands(value, place);
  }
}

function readSignature(bytes: Buffer, place: Place): SkillSignature | undefined {
  try {
    return validate(skillSignatureSchema, parseJson(decodeText(bytes)));
  } catch {
    // The digest leaves this file out, so it may hold nothing else.
    place.flag(['bad_signature', 'high', 'is not a signature']);
    scanFile(SIGNATURE_FILE, bytes, place);
    return undefined;
  }
}
