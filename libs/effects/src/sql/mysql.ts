const NAME = String.raw`(?:[\w$]+|"\S+")`;
const UNIT = '(?:MICROSECOND|SECOND|MINUTE|HOUR|DAY|WEEK|MONTH|QUARTER|YEAR)(?:_[A-Z]+)?';
const AFTER_TABLE = String.raw`(?:WHERE|GROUP|HAVING|ORDER|LIMIT|UNION|SET|JOIN|INNER|LEFT|RIGHT|CROSS|\)) |$`;
const ALIASED_TABLE = String.raw`${NAME}(?: \. ${NAME})?(?: AS)?(?: (?!ON |${AFTER_TABLE})${NAME})?`;
const JOIN_WITHOUT_CONDITION = RegExp(
  String.raw`(?<!(?:CROSS|NATURAL(?: \w+)?) )(JOIN ${ALIASED_TABLE})(?= (?:${AFTER_TABLE}))`,
);

/** The table of an UPDATE or DELETE that MySQL wrote over a join. */
export const JOINED_TABLES = '*';

/** Whole tokens, at any depth. */
const anywhere = ({ source }: RegExp) => RegExp(` (?:${source})(?= )`, 'gi');

/** Only the shape has to survive, and what a condition depends on. An outline's case tells the top level. */
const REWRITES: [RegExp, string][] = [
  // Variables and placeholders, then names that PostgreSQL would not take bare.
  [anywhere(/@ (?:@ )?\S+(?: \. \w+)?|\?|: [a-z_]\w*|% s(?= [,)]| $)/), ' $$1'],
  [anywhere(/((?:\$|\d+(?!e[+-]?\d+ |[xb][\da-f]+ )[a-z_])[\w$]*)(?<! \$1)/), ' "$1"'],
  [anywhere(/(USER|ANALYSE|ONLY|OFFSET(?! [\d$])|(?<=(?:SELECT|,|BY|WHERE|AND) )END)/), ' "$1"'],
  [anywhere(/((?:CURRENT_\w+|LOCALTIME\w*|CHAR|TIME|TIMESTAMP|DEFAULT)(?= \())/), ' "$1"'],

  // What has no bearing on effects.
  [anywhere(/DISTINCTROW|(?:HIGH|LOW)_PRIORITY|SQL_(?:CALC_FOUND_ROWS|NO_CACHE|CACHE|[A-Z]+_RESULT)/), ''],
  [anywhere(/(?:_[a-z\d]+|[nxb])(?= ')|BINARY(?! [()])|(?:COLLATE|CHARACTER SET) \S+|USING \w+(?= \))/), ''],
  [anywhere(/WITH ROLLUP|LOCK IN SHARE MODE|SEPARATOR '\S*|IN (?:BOOLEAN|NATURAL LANGUAGE) MODE/), ''],
  [anywhere(/(?:(?:USE|FORCE|IGNORE) (?:INDEX|KEY)(?: \w+){0,3}|PARTITION) \((?: [^\s()]+){0,64} \)/), ''],
  [anywhere(/INTO \$1(?: , \$1){0,64}|(?<=SELECT )STRAIGHT_JOIN|(?<=SIGNED )INT(?:EGER)?/), ''],
  [anywhere(/INTO (?:OUT|DUMP)FILE '\S*(?: (?:FIELDS|COLUMNS|LINES|OPTIONALLY|\w+ BY '\S*)){0,16}/), ''],

  [anywhere(/GLOB '\*+'/), " LIKE '%'"],
  [anywhere(/(?:GLOB|MATCH)(?= ')|REGEXP|RLIKE|SOUNDS LIKE/), ' LIKE'],
  [anywhere(/DIV|MOD(?! \()|AGAINST|MEMBER OF|:=/), ' %'],
  [anywhere(/<=>/), ' ='],
  [anywhere(/XOR/), ' OR'],
  [anywhere(/&&/), ' AND'],
  [anywhere(/!/), ' NOT'],
  [anywhere(RegExp(String.raw`INTERVAL((?: \S+){1,16}?) ${UNIT}`)), '$1'],
  [anywhere(/LIMIT (\S+) , (\S+)/), ' LIMIT $2 OFFSET $1'],
  [anywhere(/STRAIGHT_JOIN/), ' JOIN'],
  [anywhere(JOIN_WITHOUT_CONDITION), ' $1 ON TRUE'],
  [anywhere(RegExp(`(${UNIT})(?= (?:,|FROM) )`)), ' "$1"'],
  // Strings side by side are one, or the last is an alias.
  [anywhere(/('\S*)(?: '\S*)+/), ' $1'],
  [anywhere(/AS '\S*|(?<=\) )'\S*/), ' AS alias'],
  // "createdAt" < now() compares a string here, but is meant for PostgreSQL and would be refused or match nothing.
  [anywhere(/'([a-z_]\w*)'(?= (?:IN|BETWEEN|I?LIKE(?! '%+' )|(?:[<>]=?|=)(?! [\d'])) )/), ' "$1"'],

  [/^ (?:EXPLAIN|DESCRIBE|DESC)( ANALYZE)?(?: EXTENDED| QUERY PLAN| FORMAT = \S+)?(?= )/, ' EXPLAIN$1'],
  [/^ ANALYZE(?: FORMAT = \S+)?(?= (?:SELECT|UPDATE|DELETE) )/, ' EXPLAIN ANALYZE'],
  [/ (UPDATE|DELETE)(?: QUICK| IGNORE){1,2}(?= )/, ' $1'],
];

const CHANGE = /^((?: EXPLAIN(?: ANALYZE)?)?(?: WITH .*? \))?) (UPDATE|DELETE) (.*)$/;

/** Rewrites the outline of a MySQL query, UPDATE or DELETE into one that PostgreSQL's parser takes. */
export function toPostgresql(outline: string): string {
  // Only PostgreSQL has these casts and parameters, and there || joins strings.
  const logical = / (?::: |\$\d)/.test(outline) ? outline : outline.replaceAll(' || ', ' OR ');
  const text = REWRITES.reduce((sql, [form, replacement]) => sql.replace(form, replacement), ` ${logical} `);
  const [, prefix, verb, rest] = CHANGE.exec(text) ?? [];
  if (rest === undefined) return text;
  const [unlimited] = cut(` ${rest}`, / (?:ORDER BY|LIMIT) /);
  const [head, condition] = cut(unlimited, / WHERE /);
  return `${prefix} ${verb === 'UPDATE' ? update(head) : deletion(head)}${condition}`;
}

function update(head: string): string {
  const [tables, assignments] = cut(head, / SET /);
  return / (?:JOIN|,) /.test(tables)
    ? `UPDATE "${JOINED_TABLES}"${assignments} FROM${tables}`
    : `UPDATE${head}`;
}

function deletion(head: string): string {
  const [, tables] = cut(head, head.startsWith(' FROM ') ? / USING / : / FROM /);
  return tables ? `DELETE FROM "${JOINED_TABLES}" USING${tables.replace(/^ \w+/, '')}` : `DELETE${head}`;
}

function cut(text: string, before: RegExp): [string, string] {
  const index = text.search(before);
  return index < 0 ? [text, ''] : [text.slice(0, index), text.slice(index)];
}
