import { LIMITS } from '@toolwarden/contracts';
import type { ModelApi, TextPiece } from '../apis/model-api';
import { asText, Misshapen } from '../apis/shapes';
import { type Frame, frameOf } from './frames';

// V8 keeps a sum of strings as a tree of them, at many times their size.
const PIECES_APART = 64;

/** A stream so far, in case a later call is held. Text is joined, so it costs its characters and not its events. */
export class Transcript {
  private readonly frames: string[] = [];
  private run: { frame: Frame; piece: TextPiece; joined: string[]; recent: string[] } | undefined;
  private size = 0;
  private textLength = 0;

  constructor(private readonly api: ModelApi) {}

  /** About four characters make a token, and an event of any other kind holds at least one. */
  get estimatedTokens(): number {
    return Math.ceil(this.textLength / 4) + this.frames.length;
  }

  add(frame: Frame): void {
    const piece = frame.event && this.api.textIn(frame.event);
    const text = piece && asText(piece.owner[piece.field]);
    if (this.run && this.run.piece.strand !== piece?.strand && frame.event) this.endRun();
    this.size += (this.run && text?.length) || frame.raw.length;
    if (this.size > LIMITS.modelReplyBytes) throw new Misshapen('it is too large');

    if (piece && text !== undefined) {
      const run = (this.run ??= { frame, piece, joined: [], recent: [] });
      this.textLength += text.length;
      if (run.recent.push(text) === PIECES_APART) run.joined.push(run.recent.splice(0).join(''));
    } else if (frame.event || frame.isDone) {
      this.endRun();
      this.frames.push(frame.raw);
    }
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
