import type { Effect } from '@toolwarden/contracts';

const startsWithAny = (...forms: RegExp[]) =>
  new RegExp(`^(?:${forms.map(({ source }) => source).join('|')})`);

const READS = startsWithAny(
  /(?:SHOW|HELP|CHECK TABLE|CHECKSUM TABLE|LOCK TABLES?|UNLOCK|XA|HANDLER|SET|CALL|EXECUTE|DO) \S/,
  /(?:USE \S+|DROP PREPARE \S+|START TRANSACTION WITH CONSISTENT SNAPSHOT|BEGIN (?:IMMEDIATE|EXCLUSIVE)) $/,
  /(?:DESCRIBE|DESC|EXPLAIN) \S+ (?:\. \S+ )?(?:\S+ )?$/,
  /(?:ANALYZE (?:\w+ )?TABLE|PREPARE \S+ FROM) \S/,
  /PRAGMA (?:\w+ $|(?:TABLE|INDEX|FOREIGN_KEY)_(?:X?INFO|LIST|CHECK) |FOREIGN_KEYS )/,
);
const WRITES = startsWithAny(
  /(?:CREATE|ALTER|DROP|RENAME) (?:\S+ ){0,20}?(?:TABLES?|DATABASE|SCHEMA|INDEX|VIEW|SEQUENCE|TABLESPACE|SERVER) \S/,
  /(?:CREATE|ALTER|DROP|RENAME) (?:\S+ ){0,20}?(?:USER|ROLE|FUNCTION|PROCEDURE|TRIGGER|EVENT) \S/,
  /(?:INSERT|REPLACE) .* (?:VALUES?|SET|SELECT|select|TABLE) \S/,
  /(?:GRANT .* TO|REVOKE .* FROM|TRUNCATE|LOAD (?:DATA|XML)|(?:IMPORT|OPTIMIZE|REPAIR) (?:\w+ )?TABLE) \S/,
  /(?:FLUSH|KILL|PURGE|INSTALL|UNINSTALL) \S|(?:SHUTDOWN|RESTART) $/,
  /(?:START|STOP|RESET|CHANGE) (?:MASTER|SLAVE|REPLICA|REPLICATION|BINARY|PERSIST) /,
);
// A client can be told to end statements with something other than a semicolon.
const HIDES_A_CHANGE = / (?:INSERT|UPDATE|DELETE|DROP|TRUNCATE|ALTER|GRANT) /;

/**
 * Statements of MySQL, and a few of SQLite, that PostgreSQL's grammar lacks and whose keywords say enough. Undefined
 * for any other.
 */
export function ownStatementEffects(outline: string): Effect[] | undefined {
  const text = `${outline} `;
  if (READS.test(text)) return HIDES_A_CHANGE.test(text) ? undefined : [];
  return WRITES.test(text) ? ['write_database'] : undefined;
}
