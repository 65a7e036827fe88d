import type { Effect } from '@toolwarden/contracts';
import type { Token } from './lexer';

function byName(rows: [names: string, ...effects: Effect[]][]): Map<string, Effect[]> {
  return new Map(
    rows.flatMap(([names, ...effects]) => names.split(' ').map((name) => [name, effects] as const)),
  );
}

const FUNCTIONS = byName([
  ['pg_read_file pg_read_binary_file load_file readfile', 'read_secret'],
  ['lo_import', 'read_secret', 'write_database'],
  ['lo_export pg_file_write pg_file_rename pg_file_unlink writefile', 'write_outside'],
  ['nextval setval lo_create lo_creat lo_from_bytea lo_put lowrite lo_truncate lo_unlink', 'write_database'],
  [
    'pg_terminate_backend pg_cancel_backend pg_reload_conf pg_promote pg_drop_replication_slot',
    'write_database',
  ],
  ['drop_chunks', 'destroy', 'write_database'],
  [
    'http http_get http_post http_put http_patch http_delete query_export_to_s3 dblink_connect dblink_connect_u',
    'send_data',
  ],
  ['dblink dblink_exec dblink_open dblink_send_query', 'send_data', 'opaque'],
  [
    'query_to_xml query_to_xml_and_xmlschema table_to_xml schema_to_xml database_to_xml ts_stat ts_rewrite',
    'opaque',
  ],
  ['sys_exec sys_eval load_extension', 'escalate', 'opaque'],
]);

/** Catalogs and columns that hold passwords or their hashes. */
const SECRET_NAMES = new Set(
  'pg_shadow pg_authid pg_user_mapping pg_user_mappings user_mapping_options subconninfo authentication_string'.split(
    ' ',
  ),
);
const MYSQL_SECRET_TABLES = new Set('user global_priv servers password_history slave_master_info'.split(' '));

/** The effects of the built-in functions and catalogs that a statement names, at any depth. */
export function builtInEffects(tokens: Token[]): Effect[] {
  const names = tokens.map(({ kind, value }) => (kind === 'string' ? '' : value.toLowerCase()));
  return names.flatMap((name, index): Effect[] => {
    const next = names[index + 1];
    if (SECRET_NAMES.has(name)) return ['read_secret'];
    if (name === 'mysql' && next === '.' && MYSQL_SECRET_TABLES.has(names[index + 2] ?? ''))
      return ['read_secret'];
    if (name === 'set_config' && next === '(') return settingEffects(tokens.slice(index + 2, index + 4));
    // PostgreSQL also calls a function of one argument that is written like a field: ('path').pg_read_file.
    const isCall = next === '(' || (names[index - 1] === '.' && name.includes('_'));
    return (isCall && FUNCTIONS.get(name)) || [];
  });
}

function settingEffects([setting, after]: Token[]): Effect[] {
  if (setting?.kind !== 'string' || after?.value !== ',' || setting.value.includes('\\')) return ['opaque'];
  if (/^(?:role|session_authorization)$/i.test(setting.value)) return ['escalate'];
  return /^(?:row_security|session_replication_role|log_statement|\w*read_only)$/i.test(setting.value)
    ? ['bypass_protection']
    : [];
}

/** Whether the strings of a statement may be SQL that it runs. */
export function runsItsStrings(outline: string): boolean {
  return /^(?:DO|EXECUTE|PREPARE \S+ FROM) |\b(?:dblink|query_to_xml)\w{0,16} \( /i.test(outline);
}
