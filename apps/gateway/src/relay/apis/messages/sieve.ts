import type { Json, JsonObject } from '@toolwarden/contracts';
import { writeJson } from '../../../exact-json';
import { Backlog, type Slot } from '../../streams/backlog';
import { type Frame, frameOf, namedFrameOf, typeOf } from '../../streams/frames';
import { FLAWS, type Sieve, type Umpire } from '../model-api';
import { asObject, asText, Misshapen, objectsIn } from '../shapes';
import { BlockJudge } from './blocks';

interface OpenBlock extends Slot {
  index: number;
  block: JsonObject;
  input: string;
  flaw?: string;
}

/** A notice takes its call's index, so no other block moves. */
export class MessagesSieve implements Sieve {
  private readonly backlog: Backlog;
  private readonly blocks: BlockJudge;
  private readonly open = new Map<Json | undefined, OpenBlock>();
  private readonly harmless = new Set<Json | undefined>();
  private count = 0;

  constructor(umpire: Umpire, emit: (raw: string) => void) {
    this.backlog = new Backlog(emit);
    this.blocks = new BlockJudge(umpire);
  }

  get isBusy(): boolean {
    return !this.backlog.isEmpty;
  }

  accept(frame: Frame): void | Promise<void> {
    const { raw, event = {} } = frame;
    switch (typeOf(frame)) {
      case 'message_start':
        return this.begin(frame, event);
      case 'content_block_start':
        return this.start(raw, event);
      case 'content_block_delta':
        return this.extend(raw, event);
      case 'content_block_stop':
        return this.stop(raw, event);
      case 'message_delta':
      case 'message_stop':
      case 'error':
        return this.end(frame, event);
      default:
        return this.backlog.add(raw);
    }
  }

  /** A call that the provider's own code makes comes whole, in the first event. */
  private async begin({ raw, name }: Frame, event: JsonObject): Promise<void> {
    if (this.count > 0) throw new Misshapen('a second message starts');
    const message = asObject(event.message) ?? {};
    this.count = objectsIn(message, 'content').length;
    this.backlog.add((await this.blocks.filter(message)) ? frameOf(event, name) : raw);
  }

  private start(raw: string, { index, content_block }: JsonObject): void {
    // Clients append a block, and then find it by its index.
    if (index !== this.count++) throw new Misshapen('its blocks are out of order');
    const block = asObject(content_block) ?? {};
    if (this.blocks.mustSee(block)) this.open.set(index, { index, block, input: '' });
    else this.harmless.add(index);
    this.backlog.add(raw, this.open.get(index));
  }

  private extend(raw: string, { index, delta }: JsonObject): void {
    if (this.harmless.has(index)) return this.backlog.add(raw);
    // Anything else would add to a call that has been judged.
    const call = this.open.get(index);
    if (!call) return undefined;
    const { type, partial_json } = asObject(delta) ?? {};
    if (type === 'input_json_delta' && typeof partial_json === 'string') call.input += partial_json;
    else call.flaw = FLAWS.ambiguous;
    return this.backlog.add(raw, call);
  }

  private stop(raw: string, { index, incomplete }: JsonObject): void | Promise<void> {
    const call = this.open.get(index);
    this.backlog.add(raw, call);
    return call && this.close(call, incomplete ? FLAWS.cutOff : call.flaw);
  }

  private async end({ raw, name }: Frame, event: JsonObject): Promise<void> {
    for (const call of this.open.values()) await this.close(call, FLAWS.cutOff);
    this.backlog.add(this.blocks.correctStop(asObject(event.delta)) ? frameOf(event, name) : raw);
  }

  private async close(call: OpenBlock, flaw: string | undefined): Promise<void> {
    const { index, block, input } = call;
    this.open.delete(index);
    const atStart = writeJson(block.input ?? {});
    const isTwofold = input !== '' && atStart !== '{}';
    const standIn = await this.blocks.judge(block, input || atStart, isTwofold ? FLAWS.ambiguous : flaw);
    this.backlog.settle(call, standIn ? framesOf(index, standIn) : true);
  }
}

function framesOf(index: number, block: JsonObject): string[] {
  const [content_block, delta]: [JsonObject, JsonObject] =
    block.type === 'text'
      ? [
          { ...block, text: '' },
          { type: 'text_delta', text: asText(block.text) },
        ]
      : [
          { ...block, input: {} },
          { type: 'input_json_delta', partial_json: writeJson(block.input) },
        ];
  return [
    namedFrameOf({ type: 'content_block_start', index, content_block }),
    namedFrameOf({ type: 'content_block_delta', index, delta }),
    namedFrameOf({ type: 'content_block_stop', index }),
  ];
}
