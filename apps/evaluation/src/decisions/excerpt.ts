import type { Json, JsonObject } from '@toolwarden/contracts';

export const SCANNED_CHARACTERS = 32 * 1024;

/**
 * The part of large arguments that is worth scanning, as only 4 KiB of them is kept. A member may
 * use half of the room that is left, so that a huge one leaves some for those after it.
 */
export function excerptOf(original: JsonObject): { value: JsonObject; isWhole: boolean } {
  let isWhole = true;
  let used = 0;

  const take = (value: Json, room: number): Json => {
    const limit = used + room;
    used += 2;
    if (typeof value === 'string') {
      used += Math.min(value.length, room);
      isWhole &&= value.length <= room;
      return value.length <= room ? value : `${beforeLastWord(value.slice(0, room))}…`;
    }
    if (typeof value !== 'object' || value === null) return value;

    const members: [string, Json][] = [];
    for (const [name, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      used += typeof name === 'string' ? name.length : 0;
      if (used >= limit) {
        isWhole = false;
        break;
      }
      members.push([String(name), take(member, Math.ceil((limit - used) / 2))]);
    }
    return Array.isArray(value) ? members.map(([, member]) => member) : Object.fromEntries(members);
  };

  return { value: take(original, SCANNED_CHARACTERS) as JsonObject, isWhole };
}

const LONGEST_SECRET_WORD = 2_048;

/** The cut may have split a secret, which no detector would know: a word, or a number in groups. */
function beforeLastWord(text: string): string {
  let end = text.length;
  while (end > 0 && text.length - end < LONGEST_SECRET_WORD && /\S/.test(text.charAt(end - 1))) end--;
  const wordStart = end;
  while (end > 0 && wordStart - end < 48 && /[A-Z\d -]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end).toWellFormed();
}
