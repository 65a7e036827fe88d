import { hash } from 'node:crypto';
import type { JsonObject } from '@toolwarden/contracts';
import type { Umpire } from '../model-api';
import { asText, objectsIn } from '../shapes';
import { kindOf, mayBeCall, proposedBy } from './items';
import { NOTICE_ID } from './notices';

interface Judged {
  id: string;
  /** All that was judged of it. */
  substance: string;
  item: JsonObject;
  standIn: JsonObject | undefined;
}

function identityOf(item: JsonObject): Pick<Judged, 'id' | 'substance'> {
  const { id, ...call } = proposedBy(item);
  return { id, substance: JSON.stringify([item.type, call]) };
}

/** Judges the items of one response. Its last event repeats them, and a repeat is not judged twice. */
export class ItemJudge {
  responseId = '';
  private notices = 0;
  private readonly judged: Judged[] = [];
  private readonly refused = new Map<string, string>();

  constructor(private readonly umpire: Umpire) {}

  mustSee(item: JsonObject): boolean {
    return mayBeCall(item) || this.refused.has(asText(item.call_id));
  }

  /** Gives what stands in its place, or undefined if it goes as it came. */
  async judge(item: JsonObject, flaw?: string): Promise<JsonObject | undefined> {
    const standIn = await this.standInFor(item, flaw);
    this.judged.push({ ...identityOf(item), item, standIn });
    return standIn;
  }

  /** Changes the response in place, and says whether it did. */
  async filter(response: JsonObject): Promise<boolean> {
    this.responseId = asText(response.id);
    const output = objectsIn(response, 'output');
    let isChanged = false;
    for (const [index, item] of output.entries()) {
      const standIn = this.mustSee(item) && (await this.repeated(item));
      if (standIn) [output[index], isChanged] = [standIn, true];
    }
    return isChanged;
  }

  /** A call that differs from the one that was streamed under its id gives way to that one. */
  private async repeated(item: JsonObject): Promise<JsonObject | undefined> {
    const { id, substance } = identityOf(item);
    let place = this.judged.findIndex((earlier) => earlier.id === id);
    // Some servers give the repeat new ids.
    if (place < 0) place = this.judged.findIndex((earlier) => earlier.substance === substance);
    const [earlier] = place < 0 ? [] : this.judged.splice(place, 1);
    if (!earlier) return this.standInFor(item);
    return earlier.standIn ?? (earlier.substance === substance ? undefined : earlier.item);
  }

  private async standInFor(item: JsonObject, flaw?: string): Promise<JsonObject | undefined> {
    // An output without its call would make the next turn invalid.
    if (!mayBeCall(item)) return this.noticeOf(this.refused.get(asText(item.call_id)) ?? '');
    const [kind, call] = [kindOf(item), proposedBy(item)];
    const { notice, redacted } = await this.umpire.judge({ ...call, flaw: call.flaw ?? flaw });
    if (!notice) return redacted && { ...item, ...kind?.redact?.(redacted) };
    if (call.id) this.refused.set(call.id, notice);
    if (kind?.answer && !call.hasRun) this.umpire.owe(this.responseId, kind.answer(item, notice));
    return this.noticeOf(notice);
  }

  private noticeOf(text: string): JsonObject {
    const content = [{ type: 'output_text', text, annotations: [] }];
    const id = NOTICE_ID + hash('sha256', `${this.responseId} ${this.notices++}`).slice(0, 24);
    return { id, type: 'message', role: 'assistant', status: 'completed', content };
  }
}
