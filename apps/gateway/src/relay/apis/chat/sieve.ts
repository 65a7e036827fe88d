import type { Json, JsonObject } from '@toolwarden/contracts';
import { type Frame, frameOf } from '../../streams/frames';
import type { Sieve, Umpire } from '../model-api';
import { asObject, objectsIn } from '../shapes';
import { asFields, callsIn, finishWithout, sortOut, withoutCalls } from './calls';
import { Draft } from './draft';

interface Choice {
  index: Json;
  draft?: Draft | undefined;
  released: number;
  hasText: boolean;
  hasRefused?: boolean;
}

const hasCalls = (message: Json | undefined) => callsIn(asObject(message)).length > 0;

/** Fragments of several calls may alternate, so they are whole only when their choice finishes. */
export class ChatSieve implements Sieve {
  private readonly choices = new Map<string, Choice>();
  private latest: JsonObject = {};

  constructor(
    private readonly umpire: Umpire,
    private readonly emit: (raw: string) => void,
    private readonly hidesUsage: boolean,
  ) {}

  get isBusy(): boolean {
    return [...this.choices.values()].some(({ draft }) => draft);
  }

  accept(frame: Frame): void | Promise<void> {
    const { event, raw, isDone } = frame;
    if (isDone) return this.finishAll(raw);
    const parts = objectsIn(event, 'choices');
    if (event?.usage && parts.length === 0 && this.hidesUsage) return undefined;
    const involved = parts.filter((part) => this.isInvolved(part));
    if (event && involved.length > 0) return this.keepBack(raw, event, parts, involved);
    return this.emit(raw);
  }

  private isInvolved(part: JsonObject): boolean {
    const choice = this.choiceOf(part);
    choice.hasText ||= !!asObject(part.delta)?.content;
    // Some providers tell the finish twice, and the second must not undo our correction.
    const finishes = !!part.finish_reason && !!(choice.draft ?? choice.hasRefused);
    return finishes || hasCalls(part.delta) || hasCalls(part.message);
  }

  private async keepBack(raw: string, event: JsonObject, parts: JsonObject[], involved: JsonObject[]) {
    this.latest = event;
    const saysMore = ({ delta, message }: JsonObject) =>
      !!message || Object.entries(withoutCalls(delta)).some(([field, value]) => field !== 'role' && value);
    const isMixed = parts.length > 1 || parts.some(saysMore);
    if (isMixed) {
      const rest = (part: JsonObject) =>
        involved.includes(part)
          ? { index: part.index ?? 0, delta: withoutCalls(part.delta), finish_reason: null }
          : part;
      this.emit(frameOf({ ...event, choices: parts.map(rest) }));
    }
    for (const part of involved) {
      const choice = this.choiceOf(part);
      const draft = (choice.draft ??= new Draft());
      draft.isIrregular ||= isMixed || choice.released > 0 || !!choice.hasRefused;
      draft.frames.push(raw);
      // A few providers repeat the whole message beside the fragments, or send it instead.
      draft.absorb(asObject(draft.calls.length > 0 || hasCalls(part.delta) ? part.delta : part.message));
      if (part.finish_reason) await this.finish(choice, draft, part.finish_reason);
    }
  }

  private async finishAll(raw: string): Promise<void> {
    for (const choice of this.choices.values()) {
      if (!choice.draft) continue;
      choice.draft.isIrregular = true;
      await this.finish(choice, choice.draft, 'tool_calls');
    }
    this.emit(raw);
  }

  private async finish(choice: Choice, draft: Draft, reason: Json): Promise<void> {
    const { released, notices, isChanged } = await sortOut(draft.calls, reason, this.umpire);
    choice.draft = undefined;
    choice.hasRefused ||= notices.length > 0;
    if (!isChanged && !draft.isIrregular) {
      choice.released += released.length;
      return draft.frames.forEach((raw) => this.emit(raw));
    }

    const { usage, ...envelope } = this.latest;
    const send = (delta: JsonObject, finish_reason: Json = null, extra = {}) =>
      this.emit(frameOf({ ...envelope, choices: [{ index: choice.index, delta, finish_reason }], ...extra }));
    const content = [...(choice.hasText ? [''] : []), ...notices].join('\n\n');
    send({ role: 'assistant', ...(notices.length > 0 && { content }) });
    choice.hasText ||= notices.length > 0;
    for (const call of released) {
      const entry = { type: 'function', ...call.entry, index: choice.released++ };
      send(asFields([{ ...call, entry }]));
    }
    send({}, choice.released > 0 ? reason : finishWithout(reason), usage ? { usage } : {});
  }

  private choiceOf({ index = 0 }: JsonObject): Choice {
    // "0" and 0 are one place in a client's list.
    const place = typeof index === 'object' ? '' : String(index);
    const choice = this.choices.get(place) ?? { index, released: 0, hasText: false };
    this.choices.set(place, choice);
    return choice;
  }
}
