import type { Node } from 'libpg-query';

let parser: typeof import('libpg-query') | undefined;

export const hasParser = (): boolean => parser !== undefined;

export async function loadParser(): Promise<void> {
  const loading = await import('libpg-query');
  await loading.loadModule();
  parser = loading;
}

/** The parser replaces its own instance after it ran out of stack or memory. */
export function parseStatements(sql: string): Node[] | 'invalid' | 'too_complex' {
  if (!parser) throw new Error('the SQL parser is not loaded');
  try {
    return parser.parseSync(sql).stmts?.flatMap(({ stmt }) => stmt ?? []) ?? [];
  } catch (error) {
    const isSyntax =
      error instanceof parser.SqlError && !/^(?:stack depth|memory exhausted)/.test(error.message);
    return isSyntax ? 'invalid' : 'too_complex';
  }
}

/** Visits every node and field, without recursion. A visitor that returns false is not shown what lies below. */
export function walk(root: unknown, visit: (node: Node) => boolean): void {
  const pending = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== 'object' || value === null) continue;
    if (Array.isArray(value) || visit(value as Node))
      for (const child of Object.values(value)) pending.push(child);
  }
}

/** Equal for expressions that differ only in where they stand, or in naming the `owner` of a column. */
export function spelling(node: unknown, owner?: string): string {
  return JSON.stringify(node, (key, value: unknown) => {
    if (key === 'fields')
      return (value as Node[]).map(textOf).filter((name, index) => index > 0 || name !== owner);
    return /location$|list_(?:start|end)$/.test(key) ? undefined : value;
  });
}

export const columnOf = (node: Node | undefined): string | undefined =>
  node && 'ColumnRef' in node ? textOf(node.ColumnRef.fields?.at(-1)) : undefined;

export const textOf = (node: Node | undefined): string | undefined =>
  node && 'String' in node ? node.String.sval : undefined;
