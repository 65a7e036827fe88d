import { LIMITS } from '@toolwarden/contracts';
import type { ModelApi, TextPiece } from '../apis/model-api';
import { asText, Misshapen } from '../apis/shapes';
import { type Frame, frameOf } from './frames';

export const BYTES_PER_TOKEN = 4;
// V8 keeps a sum of strings as a tree of them, at many times their size.
const PIECES_APART = 64;

/** A stream so far, in case a later call is held. Text is joined, so it costs its characters and not its events. */
export class Transcript {
  private readonly frames: string[] = [];
  private run: { frame: Frame; piece: TextPiece; joined: string[]; recent: string[] } | undefined;
  private size = 0;
  private textBytes = 0;

  constructor(private readonly api: ModelApi) {}

  /** An event that is not text holds about one. */
  get estimatedTokens(): number {
    return Math.ceil(this.textBytes / BYTES_PER_TOKEN) + this.frames.length;
  }

  add(frame: Frame): 'text' | 'other' {
    const piece = frame.event && this.api.textIn(frame.event);
    const text = piece && asText(piece.owner[piece.field]);
    if (this.run && this.run.piece.strand !== piece?.strand && frame.event) this.endRun();
    this.size += (this.run && text?.length) || frame.raw.length;
    if (this.size > LIMITS.modelReplyBytes) throw new Misshapen('it is too large');

    if (piece && text !== undefined) {
      const run = (this.run ??= { frame, piece, joined: [], recent: [] });
      this.textBytes += Buffer.byteLength(text);
      if (run.recent.push(text) === PIECES_APART) run.joined.push(run.recent.splice(0).join(''));
      return 'text';
    }
    if (frame.event || frame.isDone) {
      this.endRun();
      this.frames.push(frame.raw);
    }
    return 'other';
  }

  finish(): string[] {
    this.endRun();
    return this.frames;
  }

  private endRun(): void {
    if (!this.run) return;
    const { frame, piece, joined, recent } = this.run;
    piece.owner[piece.field] = joined.concat(recent).join('');
    this.frames.push(frameOf(frame.event ?? {}, frame.name));
    this.run = undefined;
  }
}
