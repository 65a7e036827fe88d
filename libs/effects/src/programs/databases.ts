import { Step } from '../shell/analysis';
import type { Invocation } from '../shell/invocation';
import { type Content, MARK } from '../shell/unknowns';
import { sqlActions } from '../sql/sql-actions';
import { runInline } from './interpreters';
import type { Options } from './options';
import { allOf, always, program, type Program, type Programs, writesTo } from './program';
import { patterns, subcommands } from './subcommands';

/** Each statement's action repeats the command's text. Past this much, the rest share one action. */
const MOST_REPEATED_TEXT = 65_536;

function runSql(command: Invocation, sources: (Content | undefined)[]): void {
  const { analysis } = command.context;
  const first = command.step;
  let [step, count] = [first, 0];
  for (const { text, isStored, isDownload } of sources.filter((source) => source !== undefined)) {
    if (isDownload) first.add('run_remote_code');
    // Statements that cannot be read are taken to change something, as a dump or a migration does.
    if (text === undefined) first.add('write_database', ...(isStored ? [] : (['opaque'] as const)));
    if (!text?.trim()) continue;
    analysis.spend(text.length);
    for (const { effects, host, isUnread } of sqlActions(
      text.replace(MARK, 'unknown_value'),
      analysis.allowance,
    )) {
      if (isUnread) throw new RangeError('too much SQL');
      if (count++ > 0 && count * first.text.length * (first.hosts?.size ?? 1) < MOST_REPEATED_TEXT) {
        step = new Step(first.text, first.isDisguised);
        step.aliases.push(...first.aliases);
        for (const each of first.hosts ?? []) step.addHost(each);
        analysis.steps.push(step);
      }
      step.add(...effects);
      if (host !== undefined) step.addHost(host);
    }
  }
}

function connect(command: Invocation, options: Options, variable = ''): void {
  const named = options.values('-h', '--host').flatMap((hosts) => hosts.split(','));
  for (const word of [...options.operands, ...options.values('-d', '-u', '--dbname', '--uri', '--url')]) {
    for (const [, host = ''] of word.matchAll(/(?:^|[\s?&])host(?:addr)?=([^\s&]+)/g)) named.push(host);
    if (/^[a-z+]{1,16}:\/\/[^/]/.test(word)) named.push(word);
  }
  const hosts = named.length > 0 ? named : [command.context.scope.get(variable) ?? ''];
  for (const host of hosts) if (host !== '' && !host.startsWith('/')) command.connect(host);
}

const CLIENT_COPY = /^\\copy (.{1,4096}) (to|from) '([\w./-]{1,256})'(.{0,256})$/i;

/** psql's `\copy` is a COPY whose file is on the client's side. */
function withoutClientCopy(command: Invocation, text: string): string {
  const [, rows, direction = '', file = '', settings] = CLIENT_COPY.exec(text) ?? [];
  if (rows === undefined) return text;
  const isExport = direction.toLowerCase() === 'to';
  if (isExport) command.write(file);
  else command.read(file);
  return `COPY ${rows} ${isExport ? 'TO STDOUT' : 'FROM STDIN'}${settings}`;
}

function sqlClient(valued: string, queries: string[], files: string[], variable?: string): Program {
  return program({ valued: [valued, ...queries, ...files].join(' '), attached: '-p' }, (command, options) => {
    connect(command, options, variable);
    const given = [
      ...options.values(...queries).map((text) => ({ text: withoutClientCopy(command, text) })),
      ...options.values(...files).map((file) => command.read(file)),
    ];
    runSql(command, given.length > 0 ? given : [command.context.input]);
  });
}

/** SQLite's own commands start with a dot, at the start of a line. */
function withoutDotCommands(command: Invocation, content: Content | undefined): Content | undefined {
  const text = content?.text?.replace(/^\.(\w+)(.*)/gm, (_, name: string, rest: string) => {
    if (/^(?:sh|sy)/.test(name) && name !== 'show') command.runCode({ text: rest });
    if (/^(?:import|read|restore)$/.test(name)) command.add('write_database');
    const target = /^(?:output|once|backup|save)$/.test(name) ? rest.trim() : '';
    if (/^['"]?\|/.test(target)) command.add('opaque');
    else if (target !== '') command.write(target);
    return '';
  });
  return content && { ...content, text };
}

const POSTGRES = '-h -p -U -d -v -o -P -F -R -L --host --port --username --dbname --set --variable --output';
const MYSQL = '-h -P -u -D -S --host --port --user --database --socket';
const connects = (valued: string, variable?: string) =>
  program({ valued }, (command, options) => connect(command, options, variable));

const REDIS_WRITES = `set|setex|setnx|mset|del|unlink|expire|rename|incr*|decr*|append|hset|hmset|hdel|lpush|rpush|lpop|rpop|lrem|ltrim|sadd|srem|zadd|zrem|xadd|xdel|xtrim|restore`;
const redisCommand = patterns(
  { valued: '-h -p -a -n -u -s --user --pass' },
  {
    'flushall|flushdb': ['destroy', 'write_database'],
    [REDIS_WRITES]: 'write_database',
    eval: 'inline_script',
    'acl setuser': 'escalate',
  },
);

const MONGO_EMPTIES = /\.drop(?:Database)?\s*\(|\.(?:deleteMany|remove)\s*\(\s*(?:\{\s*\}\s*)?\)/;
const MONGO_WRITES =
  /\.(?:insert|update|delete|replace|remove|drop|create|bulkWrite|findOneAnd)\w{0,16}\s*\(/;

export const DATABASES: Programs = {
  'psql pgcli': allOf(
    writesTo('-o --output'),
    sqlClient(POSTGRES, ['-c', '--command'], ['-f', '--file'], 'PGHOST'),
  ),
  'mysql mariadb mycli': sqlClient(MYSQL, ['-e', '--execute', '--init-command'], [], 'MYSQL_HOST'),
  'clickhouse-client clickhouse snowsql': sqlClient('-h --host', ['-q', '--query'], ['--queries-file']),
  cockroach: sqlClient('--host --url', ['-e', '--execute'], ['-f', '--file']),
  'sqlcmd cqlsh': sqlClient('-U -P -d', ['-Q', '-q', '-e'], ['-i', '-f']),
  'sqlite duckdb': program(
    { valued: '-c -s --cmd --init --separator --nullvalue !--line !--column', hasLongSingleDash: true },
    (command, options) => {
      const [database = '', ...queries] = options.operands;
      const given = [...options.values('-c', '-s', '--cmd'), ...queries].map((text) => ({ text }));
      command.read(database);
      const sources = queries.length > 0 ? given : [...given, command.context.input];
      runSql(
        command,
        sources.map((source) => withoutDotCommands(command, source)),
      );
    },
  ),
  'pg_dump pg_dumpall pg_isready': allOf(connects(POSTGRES, 'PGHOST'), writesTo('-f --file')),
  mysqldump: connects(MYSQL, 'MYSQL_HOST'),
  'dropdb dropuser pg_dropcluster pg_resetwal': allOf(
    connects(POSTGRES, 'PGHOST'),
    always('destroy', 'write_database'),
  ),
  'createdb pg_restore mongorestore mongoimport mysqlimport': allOf(
    connects(POSTGRES),
    patterns({ dryRun: '-l --list' }, { '': 'write_database', '--clean|--drop': 'destroy' }),
  ),
  createuser: always('escalate', 'write_database'),
  mysqladmin: allOf(
    connects(MYSQL),
    patterns({ valued: MYSQL, attached: '-p' }, { drop: ['destroy', 'write_database'] }),
  ),
  'redis-cli valkey-cli keydb-cli': allOf(connects('-h -u'), redisCommand, (command) => {
    for (const line of command.context.input?.text?.split('\n') ?? [])
      redisCommand(command, line.trim().split(/\s+/));
  }),
  'mongo mongosh': program({ valued: '--eval --host --port -u -p' }, (command, options) => {
    connect(command, options);
    const scripts = options.values('--eval').map((text): Content | undefined => ({ text }));
    for (const script of scripts.length > 0 ? scripts : [command.context.input]) {
      runInline(command, script);
      if (MONGO_WRITES.test(script?.text ?? '')) command.add('write_database');
      if (MONGO_EMPTIES.test(script?.text ?? '')) command.add('destroy');
    }
  }),
  etcdctl: subcommands({}, { 'put|del': 'write_database', 'del --prefix|--from-key': 'destroy' }),
  'kafka-topics kafka-topics.sh': patterns({}, { '--delete': 'destroy' }),
  prisma: subcommands(
    {},
    {
      'migrate reset': ['destroy', 'write_database'],
      'migrate deploy|dev': 'write_database',
      'db push|seed|execute': 'write_database',
      'db push --force-reset|--accept-data-loss': 'destroy',
    },
  ),
  'rails rake artisan manage.py django-admin flyway liquibase alembic': patterns(
    {},
    {
      '… db:drop*|db:reset|db:purge|db:wipe|db:schema:load|migrate:fresh|migrate:reset|flush|reset_db|dropAll|drop-all':
        ['destroy', 'write_database'],
      '… db:migrate|db:rollback|db:seed|migrate|upgrade|downgrade': 'write_database',
    },
  ),
};
