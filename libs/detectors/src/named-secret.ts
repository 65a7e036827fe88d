import type { Detector, Span } from './detector';
import { namesSecret } from './secret-names';

const QUOTE = String.raw`\\?["']`;
const GAP = String.raw`[ \t]{0,8}`;
const NAME = String.raw`(?<![\w.-])([\w.-]{1,64})`;

/** What comes before a secret. A captured name must be a secret's name; `value` reads it when unquoted. */
interface Introduction {
  pattern: RegExp;
  value: RegExp;
}

const WORD = /[^\s"']+/y;
// With the indented lines of a YAML block, or up to the quote that closes a header in a command.
const REST_OF_LINE = /[|>][+-]?(?:\r?\n[ \t]+.*)+|(?:(?!["'](?:\s|$)).)+/y;

const introduction = (source: string, value: RegExp, flags = ''): Introduction => ({
  pattern: new RegExp(source, `g${flags}`),
  value,
});

const INTRODUCTIONS = [
  introduction(String.raw`[?&]([\w.-]{1,64})=`, /[^\s"'&#]+/y),
  introduction(String.raw`[?&]key=`, /[^\s"'&#]+/y),
  introduction(
    String.raw`(?<![?&])${NAME}(?:${QUOTE}\]?|: ?\w{1,12}(?= =))?${GAP}(?:=>|:=|=(?!=))${GAP}`,
    WORD,
  ),
  introduction(String.raw`${NAME}${QUOTE}${GAP}:\s{0,16}`, /[^\s"',{}[\]]+/y),
  // The space keeps names such as `secret:prod` readable.
  introduction(String.raw`${NAME}:[ \t]{1,8}`, REST_OF_LINE),
  introduction(String.raw`(?:authorization|cookie|password|api-key|-token):(?=\S)`, REST_OF_LINE, 'i'),
  introduction(
    String.raw`name(?:${QUOTE})?: ?(?:${QUOTE})?([\w.-]{1,64})(?:${QUOTE})?,?\s{0,32}(?:${QUOTE})?value(?:${QUOTE})?: ?`,
    REST_OF_LINE,
    'i',
  ),
  introduction(String.raw`<([\w.:-]{1,64})>`, /[^<]+/y),
  introduction(String.raw`(?<![\w-])--([\w-]{1,64})[ \t]{1,8}(?!-)`, WORD),
  introduction(
    String.raw`(?:password|identified by)[ \t]{1,8}(?=')|login \S{1,64}\s{1,16}password |password is `,
    WORD,
    'i',
  ),
  introduction(String.raw`(?:\s-u|--user)[ =]?["']?[^\s:"']{1,128}:`, WORD),
  introduction(
    String.raw`mysql[a-z]{0,8} [^\n|;]{0,200}?(?<= )-p|(?:sshpass|login) [^\n|;]{0,200}?(?<= )-p ?|redis-cli [^\n|;]{0,200}?(?<= )-a `,
    WORD,
  ),
  introduction(String.raw`:\/\/[^\s:/?#@]{1,128}:(?!\d{1,5}[/?#])(?=[^\s@]{1,128}@)`, /[^\s@]+/y),
];

const QUOTED = /\\"((?:(?!\\").)*)|"((?:\\.|[^"\\\n])*)|'((?:\\.|[^'\\\n])*)/dy;
const ALREADY_REDACTED = /^\[redacted:\w+\]$/;

/**
 * A value that is a secret by what introduces it, as in `PGPASSWORD=…`. This guess keeps secrets
 * out of the record, where hiding too much costs little; it is too eager to stop a call with.
 */
export const namedSecret: Detector = {
  hint: /[:=<]|\s-|^-|password|identified/i,
  *find(text) {
    for (const { pattern, value } of INTRODUCTIONS) {
      for (let from = 0, match; (pattern.lastIndex = from), (match = pattern.exec(text));) {
        from = pattern.lastIndex;
        if (match[1] !== undefined && !namesSecret(match[1])) continue;
        const span = valueAt(text, from, value);
        if (span && span.end > span.start && !ALREADY_REDACTED.test(text.slice(span.start, span.end)))
          yield span;
        from = span?.end ?? from;
      }
    }
  },
};

function valueAt(text: string, start: number, unquoted: RegExp): Span | undefined {
  QUOTED.lastIndex = unquoted.lastIndex = start;
  const inside = QUOTED.exec(text)?.indices?.findLast((group) => group !== undefined);
  if (inside) return { start: inside[0], end: inside[1] };
  return unquoted.test(text) ? { start, end: unquoted.lastIndex } : undefined;
}
