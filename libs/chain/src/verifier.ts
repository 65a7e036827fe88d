import { type Checkpoint, Refusal } from '@toolwarden/contracts';
import { breakIn } from './breaks';
import { type Entry, type ExportLine, readAsJson, readLine } from './export-lines';
import { Inquest } from './inquest';
import { GENESIS, type Link, nextLink } from './link';
import { isMadeUp } from './made-up';
import { type Anchors, Trust, vouches } from './trust';
import { earlyRemoval, entries, type Fault, type Verification, were } from './verification';

export type { Anchors };

const RECENT_HASHES = 4_096;

/** Checks an export line by line, in constant memory. Exports that follow one another may be joined. */
export class Verifier {
  private readonly trust: Trust;
  private readonly recent: Link[] = [GENESIS];
  private link = GENESIS;
  private line = 0;
  private isExport: boolean | undefined;
  private start: Checkpoint | undefined;
  private end: Checkpoint | undefined;
  private signedThrough = 0;
  private madeUp = 0;
  private finding: Fault | Inquest | undefined;

  constructor(private readonly anchors: Anchors = {}) {
    this.trust = new Trust(anchors);
  }

  add(given: string): void {
    const text = given.trim();
    this.line++;
    if (text === '' || (this.finding && !(this.finding instanceof Inquest))) return;
    const read = readLine(text);
    this.isExport ||= read.kind !== 'unreadable';
    if (this.finding) this.finding.hear(read.kind === 'entry' ? this.asEntry(text, read) : read);
    else this.finding = this.take(read, text);
  }

  finish(): Verification {
    if (this.isExport === false)
      throw new Refusal('invalid_request', 'not an export as JSON Lines in UTF-8; CSV cannot be verified');
    const fault =
      this.finding instanceof Inquest ? this.finding.fault() : (this.finding ?? this.faultAtEnd());
    return {
      ok: !fault,
      workspace_id: this.trust.workspaceId,
      after: this.start?.seq ?? 0,
      verified_through: this.signedThrough,
      retention: this.start?.purpose === 'retention' ? this.start : undefined,
      signed_at: this.end?.at,
      public_keys: [...this.trust.keysSeen],
      keys_trusted: this.trust.hasKeys,
      kept_checkpoints_matched: this.trust.matched,
      made_up_entries: this.madeUp,
      fault,
    };
  }

  private take(read: ExportLine, text: string): Fault | Inquest | undefined {
    if (read.kind === 'checkpoint') return this.takeCheckpoint(read.checkpoint);
    if (read.kind === 'mismatch') {
      const columns = read.columns.join(', ');
      return this.fault(
        'changed',
        read.seq,
        `entry ${read.seq} was changed in the search index: it is not listed under its ${columns}`,
      );
    }
    if (this.end) return this.fault('inserted', this.link.seq + 1, 'a line was inserted after the end');
    if (read.kind === 'entry' && this.follows(read)) return this.takeEntry(read);
    const entry = read.kind === 'entry' ? this.asEntry(text, read) : read;
    if (entry.kind === 'entry' && this.follows(entry)) return this.takeEntry(entry);
    return new Inquest(this.link, entry, this.line);
  }

  private asEntry(text: string, verbatim: ExportLine): ExportLine {
    const rewritten = readAsJson(text);
    return rewritten.kind === 'entry' ? rewritten : verbatim;
  }

  private follows({ seq, hash, body }: Entry): boolean {
    return seq === this.link.seq + 1 && hash === nextLink(this.link, body).hash;
  }

  private takeEntry(entry: Entry): Fault | undefined {
    const noted = breakIn(entry.body);
    const when = `as the service noted in entry ${entry.seq}`;
    if (noted?.cause === 'rolled_back') {
      const { found_seq, signed_seq = found_seq } = noted;
      const lost = `${were(found_seq + 1, signed_seq)} removed or replaced`;
      return this.fault('tail_cut', found_seq + 1, `the tail was cut, ${when}: ${lost}`);
    }
    if (noted) return this.rewritten(noted.found_seq, `the chain's head was not signed by its key, ${when}`);
    if (isMadeUp(entry.body)) this.madeUp++;
    return this.moveTo(entry);
  }

  private moveTo({ seq, hash }: Link): Fault | undefined {
    this.link = this.recent[seq % RECENT_HASHES] = { seq, hash };
    if (this.trust.agreesWith(this.link)) return undefined;
    // What the export's own checkpoints say no longer counts, since they contradict one that was kept.
    this.signedThrough = Math.max(this.trust.lastMatched, this.start?.seq ?? 0);
    return this.rewritten(seq, `entry ${seq} is not the one in the kept checkpoint`);
  }

  private takeCheckpoint(checkpoint: Checkpoint): Fault | Inquest | undefined {
    const { purpose, seq, hash, after = 0 } = checkpoint;
    const objection = this.trust.objectionTo(checkpoint);
    if (objection) return this.fault('bad_checkpoint', this.signedThrough + 1, `the checkpoint ${objection}`);
    if (checkpoint.filtered)
      throw new Refusal(
        'invalid_request',
        'this export was filtered; only one without filters can be verified',
      );

    const isStart = purpose === 'retention' || purpose === 'export_start';
    if (isStart && this.link === GENESIS && !this.end) {
      [this.start, this.signedThrough] = [checkpoint, seq];
      return this.moveTo(checkpoint);
    }
    if (seq > this.link.seq) return new Inquest(this.link, { kind: 'checkpoint', checkpoint }, this.line);
    const reached = this.recent[seq % RECENT_HASHES];
    if (reached?.seq !== seq || reached.hash !== hash)
      return this.rewritten(seq, `the chain does not lead to the checkpoint at entry ${seq}`);
    if (vouches(checkpoint)) this.signedThrough = Math.max(this.signedThrough, seq);

    if (isStart) this.end = undefined;
    if (purpose !== 'export_end') return undefined;
    if (seq < this.link.seq)
      return this.fault(
        'inserted',
        seq + 1,
        `${were(seq + 1, this.link.seq)} inserted after the last that was signed`,
      );
    const begun = this.start?.seq ?? 0;
    if (after < begun) return this.fault('removed', after + 1, `${were(after + 1, begun)} removed`);
    this.end = checkpoint;
    return undefined;
  }

  private faultAtEnd(): Fault | undefined {
    const { seq } = this.link;
    const cut = (why: string): Fault => ({
      kind: 'tail_cut',
      seq: seq + 1,
      message: `the tail was cut after entry ${seq}: ${why}`,
    });
    if (!this.end) return cut('the closing checkpoint is missing');
    const kept = this.trust.unreached;
    if (!kept) return earlyRemoval(this.start, this.anchors.minRetentionDays);
    const older = kept.at > this.end.at ? ', unless this export is merely older than it' : '';
    return cut(`a kept checkpoint vouches for ${entries(seq + 1, kept.seq)}${older}`);
  }

  /** Whoever makes the hashes anew hides the very entry, but not the stretch between two signatures. */
  private rewritten(through: number, evidence: string): Fault {
    const first = Math.min(this.signedThrough + 1, Math.max(through, 1));
    return this.fault('rewritten', first, `${evidence}, so nothing vouches for ${entries(first, through)}`);
  }

  private fault(kind: Fault['kind'], seq: number, message: string): Fault {
    return { kind, seq, line: this.line, message };
  }
}
