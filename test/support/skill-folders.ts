import type { SkillFiles, SkillScan } from '@toolwarden/contracts';
import { scanFolder } from '@toolwarden/skills';

export type Folder = Record<string, string | Buffer>;

/** Four lines, so a body starts on line 5. */
export const FRONT_MATTER = '---\nname: sample\ndescription: Does a small job.\n---\n';

export const withBody = (...lines: string[]): Folder => ({ 'SKILL.md': FRONT_MATTER + lines.join('\n') });

export const withFile = (path: string, ...lines: string[]): Folder => ({ [path]: lines.join('\n') });

export const filesOf = (folder: Folder): SkillFiles =>
  Object.entries({ 'SKILL.md': FRONT_MATTER, ...folder }).map(([path, content]) => ({
    path,
    base64: Buffer.from(content).toString('base64'),
  }));

export const scanOf = (folder: Folder, trustedKeys: string[] = []): SkillScan =>
  scanFolder(filesOf(folder), trustedKeys).scan;

/** Each finding as `file:line severity kind`, but for the missing signature. */
export const summaryOf = ({ findings }: Pick<SkillScan, 'findings'>): string[] =>
  findings
    .filter(({ kind }) => kind !== 'unsigned')
    .map(({ file, line, severity, kind }) => `${file}:${line} ${severity} ${kind}`);

export const foundIn = (folder: Folder): string[] => summaryOf(scanOf(folder));
