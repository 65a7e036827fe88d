import { type Json, type JsonObject, LIMITS } from '@toolwarden/contracts';
import { FLAWS } from '../model-api';
import { asObject, asText, Misshapen } from '../shapes';
import { callsIn, type ChatCall } from './calls';

const TEXT_FIELDS = { function: 'arguments', custom: 'input' };

/** The calls of one choice, put together from their fragments. */
export class Draft {
  readonly frames: string[] = [];
  readonly calls: ChatCall[] = [];
  /** Clients could put these fragments together in another way, so they get the calls written anew. */
  isIrregular = false;
  private readonly byIndex = new Map<Json | undefined, ChatCall>();

  absorb(delta: JsonObject | undefined): void {
    for (const { entry, isLegacy } of callsIn(delta)) {
      const { index, ...fragment } = entry;
      const call = this.callAt(isLegacy ? 'function_call' : index, fragment.id, isLegacy);
      for (const [field, value] of Object.entries(fragment)) {
        if (value === null || value === '' || field === '__proto__') continue;
        if (field === 'function' || field === 'custom') this.extend(call, field, value);
        else if (field === 'type' && (call.entry.type ?? value) !== value) call.flaw = FLAWS.ambiguous;
        else call.entry[field] = value;
      }
    }
  }

  private callAt(index: Json | undefined, id: Json | undefined, isLegacy = false): ChatCall {
    const known = this.byIndex.get(index);
    // Some providers give every call the same index, or none.
    if (known && !(id && known.entry.id && id !== known.entry.id)) return known;
    const call = { entry: {}, isLegacy };
    this.isIrregular ||= !isLegacy && index !== this.calls.length;
    this.byIndex.set(index, call);
    if (this.calls.push(call) > LIMITS.callsInReply) throw new Misshapen('it has too many tool calls');
    return call;
  }

  private extend(call: ChatCall, type: keyof typeof TEXT_FIELDS, given: Json): void {
    const field = TEXT_FIELDS[type];
    const [body, fragment] = [asObject(call.entry[type]), asObject(given)];
    if (!fragment || typeof (fragment[field] ?? '') !== 'string') call.flaw = FLAWS.unreadable;
    if (body?.name && fragment?.name) {
      // One SDK would replace the name, and another add to it.
      this.isIrregular = true;
      if (body.name !== fragment.name) call.flaw = FLAWS.ambiguous;
    }
    // The official SDK keeps only the last fragment of a custom call.
    this.isIrregular ||= type === 'custom' && !!body;
    const name = body?.name || (fragment?.name ?? '');
    call.entry[type] = { name, [field]: asText(body?.[field]) + asText(fragment?.[field]) };
  }
}
