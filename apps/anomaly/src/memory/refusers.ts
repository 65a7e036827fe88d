import { REFUSAL_MEMORY_MS, type SeenCall, type Shelf } from '@toolwarden/anomalies';

/**
 * A stored format: the two subjects that a tool was last refused to, the later first. Most calls
 * are new, and this says that no other subject was refused them, without a search for each.
 */
export type Refusers = [subject: string, at: number][];

export function noteRefuser(shelf: Shelf<Refusers>, { tool, subject, at }: SeenCall): void {
  const known = shelf.get(tool) ?? [];
  const own = known.find((each) => each[0] === subject);
  if (own) own[1] = Math.max(own[1], at);
  else known.push([subject, at]);
  if (known.length > 1) known.sort((left, right) => right[1] - left[1]).splice(2);
  shelf.set(tool, known);
}

export function mayFollowAnother(shelf: Shelf<Refusers>, { tool, subject, at }: SeenCall): boolean {
  return !!shelf.get(tool)?.some((each) => each[0] !== subject && at - each[1] <= REFUSAL_MEMORY_MS);
}
