import type { Json, JsonObject } from '@toolwarden/contracts';
import { Backlog, type Slot } from '../../streams/backlog';
import { type Frame, frameOf, readFrame, typeOf } from '../../streams/frames';
import { FLAWS, type Sieve, type Umpire } from '../model-api';
import { asCount, asObject, asText, Misshapen, objectsIn } from '../shapes';
import { framesOf, STREAMED } from './item-frames';
import { ItemJudge } from './item-judge';

interface OpenItem extends Slot {
  index: number;
  added: JsonObject;
  deltas?: string;
  /** As the event that ends the deltas repeats them. */
  repeated?: Json | undefined;
}

export const LAST_EVENTS = /^response\.(?:completed|incomplete|failed|done)$/;
const ARGUMENT_EVENTS = /_call_(?!output)\w+\.(?:added|delta|done)$/;

/** A notice takes its call's index, so no other item moves. */
export class ResponsesSieve implements Sieve {
  private readonly backlog = new Backlog((raw) => this.emit(this.numbered(raw)));
  private readonly items: ItemJudge;
  private readonly open = new Map<Json | undefined, OpenItem>();
  private readonly judged = new Set<Json | undefined>();
  private emitted = 0;
  private firstNumber: number | undefined;
  private isRenumbered = false;

  constructor(
    umpire: Umpire,
    private readonly emit: (raw: string) => void,
  ) {
    this.items = new ItemJudge(umpire);
  }

  get isBusy(): boolean {
    return !this.backlog.isEmpty;
  }

  accept(frame: Frame): void | Promise<void> {
    const { raw, event } = frame;
    if (!event) return this.isBusy ? this.backlog.add(raw) : this.emit(raw);
    this.firstNumber ??= asCount(event.sequence_number);
    const type = typeOf(frame) ?? '';
    if (LAST_EVENTS.test(type) || type === 'error') return this.end(frame, event);
    if (event.response) return this.pass(frame, event);
    if (event.item) return this.item(raw, event, type.endsWith('.done'));

    const call = this.open.get(event.output_index);
    // It would add to a call that has been judged, or make one that has not.
    if (!call) return ARGUMENT_EVENTS.test(type) ? this.drop() : this.backlog.add(raw);
    if (typeof event.delta === 'string') call.deltas = (call.deltas ?? '') + event.delta;
    call.repeated = event.arguments ?? event.input ?? call.repeated;
    return this.backlog.add(raw, call);
  }

  /** An event that shows the response so far. */
  private pass({ raw, name }: Frame, event: JsonObject): void {
    const response = asObject(event.response) ?? {};
    this.items.responseId = asText(response.id);
    if (!objectsIn(response, 'output').some((item) => this.items.mustSee(item))) return this.backlog.add(raw);
    this.backlog.add(frameOf({ ...event, response: { ...response, output: [] } }, name));
  }

  private item(raw: string, event: JsonObject, isDone: boolean): void | Promise<void> {
    const [index, item] = [event.output_index, asObject(event.item) ?? {}];
    let call = this.open.get(index);
    if (!call && !this.items.mustSee(item)) return this.backlog.add(raw);
    if (index !== undefined && (this.judged.has(index) || (call && !isDone)))
      throw new Misshapen('two items have one index');
    if (!call) this.open.set(index, (call = { index: asCount(index), added: item }));
    this.backlog.add(raw, call);
    return isDone ? this.close(index, call, item) : undefined;
  }

  private async end({ raw, name }: Frame, event: JsonObject): Promise<void> {
    const response = asObject(event.response) ?? {};
    for (const [index, call] of this.open) {
      const item = objectsIn(response, 'output').find(({ id }) => id !== undefined && id === call.added.id);
      await this.close(index, call, item, true);
    }
    this.backlog.add((await this.items.filter(response)) ? frameOf(event, name) : raw);
  }

  private async close(place: Json | undefined, call: OpenItem, whole?: JsonObject, isLate = false) {
    this.open.delete(place);
    this.judged.add(place);
    const item = whole && this.items.mustSee(whole) ? whole : call.added;
    const standIn = await this.items.judge(item, item === whole ? undefined : FLAWS.cutOff);
    const isAsItCame = !standIn && !isLate && agrees(call, item);
    this.isRenumbered ||= !isAsItCame;
    this.backlog.settle(call, isAsItCame || framesOf(call.index, standIn ?? item));
  }

  private drop(): void {
    this.isRenumbered = true;
  }

  /** Without gaps, once events were replaced. */
  private numbered(raw: string): string {
    if (!raw.includes('data')) return raw;
    const sequence_number = (this.firstNumber ?? 0) + this.emitted++;
    if (!this.isRenumbered) return raw;
    const { event, name } = readFrame(raw);
    return event ? frameOf({ ...event, sequence_number }, name) : raw;
  }
}

/** Whether a client that reads the fragments gets the call that was judged. */
function agrees({ added, deltas, repeated }: OpenItem, item: JsonObject): boolean {
  if (['type', 'name', 'namespace', 'call_id'].some((field) => added[field] !== item[field])) return false;
  const field = STREAMED.get(asText(item.type))?.field;
  if (!field) return true;
  const streamed = asText(added[field]) + (deltas ?? '');
  return (streamed === item[field] || streamed === '') && (repeated ?? item[field]) === item[field];
}
