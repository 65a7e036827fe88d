import { isJsonObject, type JsonObject, LIMITS } from '@toolwarden/contracts';
import { readJson, writeJson } from '../../exact-json';
import { Misshapen } from '../apis/shapes';

/** One server-sent event, or a comment. */
export interface Frame {
  /** As it came, so that it can go on unchanged. */
  raw: string;
  name: string | undefined;
  event: JsonObject | undefined;
  /** OpenAI's `[DONE]`. */
  isDone: boolean;
}

const LINE_END = /\r\n|\n|\r/g;
const FIELD = /^(data|event|id|retry|)(?:: ?(.*))?$/s;

/** Cuts text into frames, wherever the network cut it. A parser of events would not give their bytes. */
export class FrameCutter {
  private frame = '';
  private isAtLineStart = true;
  private heldBack = '';

  push(given: string): string[] {
    let text = this.heldBack + given;
    // Half of a line ending, for all we know.
    this.heldBack = text.endsWith('\r') ? '\r' : '';
    if (this.heldBack) text = text.slice(0, -1);

    const frames: string[] = [];
    let [frameStart, lineStart] = [0, this.isAtLineStart ? 0 : -1];
    for (const { index, 0: ending } of text.matchAll(LINE_END)) {
      const isBlank = index === lineStart;
      lineStart = index + ending.length;
      if (!isBlank) continue;
      frames.push(this.frame + text.slice(frameStart, lineStart));
      [this.frame, frameStart] = ['', lineStart];
    }
    this.isAtLineStart = lineStart === text.length;
    this.frame += text.slice(frameStart);
    if (this.frame.length > LIMITS.modelReplyBytes) throw new Misshapen('an event is too large');
    return frames;
  }

  /** Some clients read a last event that has no blank line after it. */
  end(): string[] {
    const rest = this.frame + this.heldBack;
    return rest ? [rest] : [];
  }
}

export function readFrame(raw: string): Frame {
  let name: string | undefined;
  let data: string | undefined;
  for (const line of raw.split(LINE_END)) {
    // A client that took this for JSON, not for events, would find in it what we passed over.
    const [, field, value = ''] = FIELD.exec(line) ?? [];
    if (field === undefined) throw new Misshapen('it is not a stream of events');
    if (field === 'event') name = value;
    if (field === 'data') data = data === undefined ? value : `${data}\n${value}`;
  }
  const isDone = data?.trim() === '[DONE]';
  return { raw, name, isDone, event: data && !isDone ? readObject(data) : undefined };
}

export function readObject(text: string): JsonObject {
  try {
    const value = readJson(text);
    if (isJsonObject(value)) return value;
  } catch {
    // Its message is written for a client's own request.
  }
  throw new Misshapen('it is not a JSON object with one meaning');
}

export function frameOf(event: JsonObject, name?: string): string {
  return `${name ? `event: ${name}\n` : ''}data: ${writeJson(event)}\n\n`;
}

/** For the APIs that name each event after its type. */
export const namedFrameOf = (event: JsonObject & { type: string }): string => frameOf(event, event.type);

export const typeOf = ({ event, name }: Frame): string | undefined =>
  typeof event?.type === 'string' ? event.type : name;
