import type { Answer, Send } from '../history';

export type Answered = Send & { answer: Answer };

export const answered = (sends: Send[]): Answered[] =>
  sends.filter((send): send is Answered => send.answer !== undefined);

export const allowed = (sends: Send[]): Answered[] => answered(sends).filter(({ answer }) => answer.allowed);

/** Leaves out the items without a key. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
