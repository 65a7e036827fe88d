import { compileGlob, type TextTest } from './conditions/glob';

interface Placed<Item> {
  position: number;
  item: Item;
}

/**
 * Finds the items whose glob matches a tool's name without trying them all: exact names by one
 * lookup, and globs by the text before their first `*`.
 */
export class ToolIndex<Item> {
  private readonly byName = new Map<string, Placed<Item>[]>();
  private readonly byPrefix = new Map<string, (Placed<Item> & { matches: TextTest })[]>();
  private readonly prefixLengths = new Set<number>();
  private size = 0;

  add(glob: string, item: Item): void {
    const position = this.size++;
    const star = glob.indexOf('*');
    if (star < 0) return append(this.byName, glob, { position, item });
    append(this.byPrefix, glob.slice(0, star), { position, item, matches: compileGlob(glob) });
    this.prefixLengths.add(star);
  }

  /** In the order of adding. */
  matching(toolName: string): Item[] {
    if (this.prefixLengths.size === 0) return this.byName.get(toolName)?.map(({ item }) => item) ?? [];
    const found = this.byName.get(toolName)?.slice() ?? [];
    const exactCount = found.length;
    for (const length of this.prefixLengths) {
      if (length > toolName.length) continue;
      for (const entry of this.byPrefix.get(toolName.slice(0, length)) ?? []) {
        if (entry.matches(toolName)) found.push(entry);
      }
    }
    if (found.length > exactCount) found.sort((left, right) => left.position - right.position);
    return found.map(({ item }) => item);
  }
}

function append<Entry>(lists: Map<string, Entry[]>, key: string, entry: Entry): void {
  const list = lists.get(key);
  if (list) list.push(entry);
  else lists.set(key, [entry]);
}
