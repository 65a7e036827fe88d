import {
  SKILL_BANDS,
  SKILL_LIMITS,
  type SkillBand,
  type SkillFinding,
  type SkillScan,
} from '@toolwarden/contracts';
import { printable } from '@toolwarden/text';
import { quote } from './quote';
import { rank, scoreOf } from './score';

export interface ScannedSkill {
  name: string;
  description: string;
  /** The names or globs of the tools that it provides, not of those that it uses. */
  tools: string[];
  digest: string;
  scan: SkillScan;
}

export type FindingKind =
  | 'automatic_command'
  | 'bad_signature'
  | 'binary'
  | 'broad_tools'
  | 'bypass_protection'
  | 'concealment'
  | 'destroy'
  | 'embedded_secret'
  | 'escalate'
  | 'exfiltration'
  | 'hidden_characters'
  | 'hidden_text'
  | 'injection'
  | 'network'
  | 'obfuscation'
  | 'opaque'
  | 'persistence'
  | 'publish'
  | 'read_secret'
  | 'run_remote_code'
  | 'undeclared_tool'
  | 'unsigned'
  | 'write_database'
  | 'write_outside';

/** What was found, before it has a place. */
export type Concern = readonly [kind: FindingKind, severity: SkillBand, message: string];

const KEPT_OF_A_KIND = 20;
const FILE_LENGTH = 1_024;

/** The findings of one scan. Repeats are dropped by kind and severity, so noise never crowds out what is worse. */
export class Report {
  /** The programs that the skill's own instructions run, each with the first place where it does. */
  readonly programs = new Map<string, Place>();
  private readonly groups = new Map<string, Map<string, SkillFinding>>();
  private shellRead = 0;

  in(file: string): Place {
    return new Place(this, printable(file.slice(0, FILE_LENGTH)).toWellFormed(), 1);
  }

  add({ file, line }: Place, [kind, severity, message]: Concern, evidence?: string): void {
    const group = this.groups.get(`${kind} ${severity}`) ?? new Map<string, SkillFinding>();
    this.groups.set(`${kind} ${severity}`, group);
    // A host or a habit that is only noted is noted once.
    const key = severity === 'low' ? message : `${file}:${line}`;
    if (group.size >= KEPT_OF_A_KIND || group.has(key)) return;
    const text = evidence === undefined ? message : `${message}: ${quote(evidence)}`;
    group.set(key, { kind, severity, file, line, message: printable(text).toWellFormed() });
  }

  /** How much shell the scan has met, with this piece. */
  countShell(amount: number): number {
    return (this.shellRead += amount);
  }

  findings(): SkillFinding[] {
    const all = [...this.groups.values()].flatMap((group) => [...group.values()]);
    // A command can be met twice, as text and as a hook. The worse reading stands.
    const isOutranked = ({ kind, severity, file, line }: SkillFinding) =>
      SKILL_BANDS.slice(rank(severity) + 1).some((worse) =>
        this.groups.get(`${kind} ${worse}`)?.has(`${file}:${line}`),
      );
    return all
      .filter((finding) => !isOutranked(finding))
      .sort(
        (a, b) =>
          rank(b.severity) - rank(a.severity) ||
          Number(a.file > b.file) - Number(a.file < b.file) ||
          a.line - b.line,
      );
  }

  toScan(signedBy?: string): SkillScan {
    const findings = this.findings();
    return {
      ...scoreOf(findings),
      findings: findings.slice(0, SKILL_LIMITS.reportedFindings),
      ...(signedBy !== undefined && { signed_by: signedBy }),
    };
  }
}

/** A line of a file, at which findings are made. */
export class Place {
  constructor(
    readonly report: Report,
    readonly file: string,
    readonly line: number,
    /** The text was decoded from this line, so its own lines are not the file's. */
    private readonly isPinned = false,
  ) {}

  down(lines: number): Place {
    return this.isPinned ? this : new Place(this.report, this.file, this.line + lines);
  }

  pinned(): Place {
    return new Place(this.report, this.file, this.line, true);
  }

  flag(concern: Concern, evidence?: string): void {
    this.report.add(this, concern, evidence);
  }
}
