import type { SkillScan } from '@toolwarden/contracts';
import { printable } from '@toolwarden/text';
import { columns } from '../terminal/output';

export function scanLines({ findings, score, band, mode, signed_by }: SkillScan): string[] {
  return [
    ...columns(
      findings.map(({ file, line, severity, kind, message }) => [`${file}:${line}`, severity, kind, message]),
    ),
    ...(signed_by ? [printable(`Signed by ${signed_by}`)] : []),
    `Score ${score} of 100, ${band}: ${mode}`,
  ];
}
