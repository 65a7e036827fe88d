import type { Effect } from '@toolwarden/contracts';

// Every pattern here is matched against a statement's outline, with a space after it.

const ACCOUNT = '(?:USER(?! MAPPING )|ROLE|GROUP)';
const NOT_A_COLUMN = 'CONSTRAINT|INDEX|KEY|PRIMARY|FOREIGN|CHECK|DEFAULT|NOT|IDENTITY|EXPRESSION';
const GUARD =
  'row_security|session_replication_role|foreign_key(?:_check)?s|sql_safe_updates|sql_log_bin|general_log|log_statement';
const GUARD_IS_ON = `'?(?:on|true|1|default|origin|all)'? (?:$|, )`;

export const ROUTINE =
  /^(?:CREATE|ALTER(?= EVENT )) (?:OR REPLACE )?(?:DEFINER (?:\S+ ){2,6}?|CONSTRAINT )?(?:FUNCTION|PROCEDURE|TRIGGER|EVENT|RULE) /;

const EFFECTS_BY_FORM: [RegExp, ...Effect[]][] = [
  [/^DROP (?!PREPARE |TEMPORARY )/, 'destroy'],
  [/^(?:TRUNCATE|PURGE|RESET (?:MASTER|BINARY)|CREATE OR REPLACE (?:TABLE|DATABASE|SCHEMA)) /, 'destroy'],
  [
    new RegExp(
      `^ALTER (?:\\w+ ){0,2}TABLE .* (?:DROP (?!(?:${NOT_A_COLUMN}) )|TRUNCATE PARTITION |DISCARD )`,
    ),
    'destroy',
  ],

  [/^(?:GRANT|REASSIGN|ALTER SYSTEM|SET (?:DEFAULT ROLE|PASSWORD)|RENAME USER) /, 'escalate'],
  [
    /^SET (?:SESSION |LOCAL )?(?:"?role"?|SESSION AUTHORIZATION|"?session_authorization"?) (?!NONE |DEFAULT )/i,
    'escalate',
  ],
  [new RegExp(`^(?:CREATE (?:OR REPLACE )?|ALTER )${ACCOUNT} `), 'escalate'],
  [/^(?:ALTER|CREATE) .* (?:OWNER TO|SECURITY DEFINER|GRANT) /, 'escalate'],
  [
    /^(?:INSERT|REPLACE|UPDATE) (?:\w+ ){0,3}(?:"?mysql"? \.|(?:"?pg_catalog"? \. )?"?pg_auth(?:id|_members)"?) /i,
    'escalate',
  ],
  [/^(?:LOAD '|INSTALL |CREATE .* SONAME |COPY .* (?:TO|FROM) PROGRAM )/, 'escalate', 'opaque'],

  [
    /^ALTER .* (?:DISABLE (?:ROW LEVEL|TRIGGER|RULE)|NO FORCE ROW|ENABLE REPLICA|BYPASSRLS) /,
    'bypass_protection',
  ],
  [
    /^(?:(?:DROP|ALTER) POLICY|DROP (?:EVENT )?TRIGGER|ALTER EVENT TRIGGER \S+ DISABLE) /,
    'bypass_protection',
  ],
  [/^(?:CREATE .* BYPASSRLS|SET .* READ WRITE) /, 'bypass_protection'],
  [
    new RegExp(`^(?=SET |ALTER |PRAGMA ).* "?(?:${GUARD})"? (?::?=|TO) (?!${GUARD_IS_ON})`, 'i'),
    'bypass_protection',
  ],
  [/^(?:SET|ALTER) .*read_only"? (?::?=|TO) '?(?:off|false|no|0)'? /i, 'bypass_protection'],

  [/^COPY .* TO (?:U & )?'/, 'write_outside'],
  [/ INTO (?:OUTFILE|DUMPFILE) '/i, 'write_outside'],
  [/^(?:VACUUM (?:\S+ )?INTO|SET .*_LOG_FILE) /, 'write_outside'],
  // The server's own files, short of a plain table of data.
  [/^(?:COPY .* FROM|LOAD (?:DATA|XML) .*INFILE) (?:U & )?'(?!\S*\.[ct]sv' )/, 'read_secret'],
  [/^(?:COPY .* FROM|LOAD .* INFILE) '\S*(?:secret|credential|passw|key)/i, 'read_secret'],
  [/^SHOW CREATE USER /, 'read_secret'],
  [/^(?:(?:CREATE|ALTER) (?:SERVER|SUBSCRIPTION)|CHANGE (?:MASTER|REPLICATION)) /, 'send_data'],
  [/^SET (?:.* )?(?:GLOBAL|PERSIST|PERSIST_ONLY|PASSWORD|DEFAULT ROLE) /, 'write_database'],

  [ROUTINE, 'inline_script'],
  [/^DO /, 'inline_script', 'opaque'],
  [/^(?:CALL|EXECUTE|PREPARE \S+ FROM|SET STATEMENT|SOURCE|SYSTEM|DELIMITER) /, 'opaque'],
  // Escapes can spell any name.
  [/(?:^| )U & "(?:[^\s\\]*\\|\S* UESCAPE )/i, 'opaque'],
];

/** The effects that a statement's keywords show, in either dialect. */
export function commandEffects(outline: string): Effect[] {
  const text = `${outline} `;
  return EFFECTS_BY_FORM.filter(([form]) => form.test(text)).flatMap(([, ...effects]) => effects);
}
