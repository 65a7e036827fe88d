import type { Dialect } from './dialects';

export interface Token {
  /** `version_check` opens a MySQL comment that only some servers run. */
  kind: 'word' | 'symbol' | 'string' | 'name' | 'client_command' | 'version_check' | 'unclosed';
  /** Without its quotes. */
  value: string;
  start: number;
  end: number;
}

type Lexeme = [kind: Token['kind'], value: string];

const SPACE = /[ \t-\r]+/y;
const POSTGRESQL = {
  lineComment: /--[^\n\r]*/y,
  word: /[\w\x80-\uffff][\w$\x80-\uffff]*|\$\d+/y,
  clientCommand: /\\[^\n]*/y,
};
const MYSQL = {
  lineComment: /(?:#|--(?![!-~\x80-\uffff]))[^\n]*/y,
  word: /[\w$\x80-\uffff]+/y,
  clientCommand: /\\(?:[gG](?![a-z])|[^\n;]*)/y,
};
// A keyword may follow a fraction or an exponent at once, as in 1e0FROM.
const NUMBER = /(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+/iy;
const SYMBOL = /<=>|->>?|<[>=<]|>[>=]|[!:]=|::|\|\||&&|[^]/y;
const DOLLAR_TAG = /\$(?:[a-z_\x80-\uffff][\w\x80-\uffff]*)?\$/iy;
const RUNNING_COMMENT = /\/\*M?!(?:\d{5,6})?/y;
const RUNS_ON_EVERY_SERVER = /^\/\*!(?:[0-4]\d{4}|50[0-6]\d\d)?$/;
// PostgreSQL joins strings across a line break, and the escapes of the first go on in the second.
const CONTINUATION = /[ \t\f\v]*(?:(?:--[^\n\r]*)?[\n\r][ \t\f\v]*)+'/y;

/** Splits a text into tokens as one dialect would. */
export class Lexer {
  private at = 0;
  private isInRunningComment = false;
  private readonly forms: typeof MYSQL;

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
  ) {
    this.forms = dialect.isMysql ? MYSQL : POSTGRESQL;
  }

  next(): Token | undefined {
    while (this.at < this.text.length) {
      const start = this.at;
      const found = this.skipBlank() ? undefined : this.read();
      if (found) return { kind: found[0], value: found[1], start, end: this.at };
    }
    return undefined;
  }

  private skipBlank(): boolean {
    if (this.take(SPACE) || this.take(this.forms.lineComment)) return true;
    if (!this.isInRunningComment || !this.text.startsWith('*/', this.at)) return false;
    [this.at, this.isInRunningComment] = [this.at + 2, false];
    return true;
  }

  private read(): Lexeme | undefined {
    const { isMysql, hasBackslashEscapes } = this.dialect;
    const character = this.text[this.at];
    if (character === "'") return this.quoted('string', hasBackslashEscapes);
    if (character === '"') return isMysql ? this.quoted('string', hasBackslashEscapes) : this.quoted('name');
    if (character === '`' && isMysql) return this.quoted('name');
    if (character === '\\') return ['client_command', this.take(this.forms.clientCommand)];
    if (this.text.startsWith('/*', this.at)) return this.comment();
    const tag = character === '$' && !isMysql && this.take(DOLLAR_TAG);
    if (tag) return this.dollarQuoted(tag);
    const word = this.take(NUMBER) || this.take(this.forms.word);
    if (!word) return ['symbol', this.take(SYMBOL)];
    const isEscapeString = !isMysql && this.text[this.at] === "'" && word.toUpperCase() === 'E';
    return isEscapeString ? this.quoted('string', true) : ['word', word];
  }

  private comment(): Lexeme | undefined {
    const opening = this.dialect.isMysql && this.take(RUNNING_COMMENT);
    if (opening) {
      this.isInRunningComment = true;
      return RUNS_ON_EVERY_SERVER.test(opening) ? undefined : ['version_check', opening];
    }
    const edges = this.dialect.isMysql ? /\*\//g : /\/\*|\*\//g;
    edges.lastIndex = this.at + 2;
    for (let depth = 1; depth > 0;) {
      const edge = edges.exec(this.text);
      if (!edge) return this.unclosed();
      depth += edge[0] === '/*' ? 1 : -1;
    }
    this.at = edges.lastIndex;
    return undefined;
  }

  private quoted(kind: 'string' | 'name', hasEscapes = false): Lexeme {
    const { text } = this;
    const quote = text.charAt(this.at);
    let [value, start] = ['', this.at + 1];
    for (let index = start; index < text.length; index++) {
      if (hasEscapes && text[index] === '\\') index++;
      else if (text[index] === quote && text[++index] !== quote) {
        value += text
          .slice(start, index - 1)
          .split(quote + quote)
          .join(quote);
        this.at = index;
        if (this.dialect.isMysql || kind === 'name' || !this.take(CONTINUATION)) {
          return [kind, hasEscapes ? value.replace(/\\(['"\\])/g, '$1') : value];
        }
        [start, index] = [this.at, this.at - 1];
      }
    }
    return this.unclosed();
  }

  private dollarQuoted(tag: string): Lexeme {
    const [start, end] = [this.at, this.text.indexOf(tag, this.at)];
    if (end < 0) return this.unclosed();
    this.at = end + tag.length;
    return ['string', this.text.slice(start, end)];
  }

  private unclosed(): Lexeme {
    this.at = this.text.length;
    return ['unclosed', ''];
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.text.slice(this.at, (this.at = pattern.lastIndex)) : '';
  }
}
