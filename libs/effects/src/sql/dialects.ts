/** One way to tell strings and comments from code, and so where a statement ends. */
export interface Dialect {
  isMysql: boolean;
  hasBackslashEscapes: boolean;
}

const POSTGRESQL: Dialect = { isMysql: false, hasBackslashEscapes: false };
const MYSQL: Dialect = { isMysql: true, hasBackslashEscapes: true };

/** Both databases have a setting that turns the meaning of a backslash around. The defaults come first. */
export function dialectsFor(text: string): Dialect[] {
  const defaults = [POSTGRESQL, MYSQL];
  if (!text.includes('\\')) return defaults;
  const turned = defaults.map((dialect) => ({
    ...dialect,
    hasBackslashEscapes: !dialect.hasBackslashEscapes,
  }));
  return [...defaults, ...turned];
}
