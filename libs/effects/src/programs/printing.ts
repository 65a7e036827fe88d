import type { Invocation } from '../shell/invocation';
import { withoutMarks } from '../shell/unknowns';
import type { Program } from './program';

const ESCAPE = /\\(?:x[\da-f]{1,2}|u[\da-f]{1,4}|0?[0-7]{1,3}|[\\nt])/gi;
const DIRECTIVE = /%(?:%|[-+ #\d.]{0,16}[a-z])/gi;
const SIMPLE_ESCAPES: Record<string, string> = { '\\n': '\n', '\\t': '\t', '\\\\': '\\' };

function unescape(text: string): string {
  return text.replace(ESCAPE, (escape) => {
    const code = /[xu]/i.test(escape) ? parseInt(escape.slice(2), 16) : parseInt(escape.slice(1), 8);
    return Number.isNaN(code) ? (SIMPLE_ESCAPES[escape] ?? escape) : withoutMarks(String.fromCharCode(code));
  });
}

function print(command: Invocation, text: string): void {
  const taint = command.unknowns.taintIn(text);
  if (taint.isSecret) command.add('read_secret');
  command.output = { ...taint, text };
}

/** Some shells' `echo` reads escapes even without `-e`. */
export const echo: Program = (command, args) => {
  const start = args.findIndex((word) => !/^-[neE]+$/.test(word));
  const endsLine = !args.slice(0, start).some((word) => word.includes('n'));
  print(command, unescape(start < 0 ? '' : args.slice(start).join(' ')) + (endsLine ? '\n' : ''));
};

export const printf: Program = (command, args) => {
  const variable = args[0] === '-v' ? args[1] : undefined;
  const [format = '', ...values] = args.slice(variable ? 2 : args[0] === '--' ? 1 : 0);
  const template = unescape(format);
  let [text, used] = ['', 0];
  do {
    command.context.analysis.spend(template.length);
    text += template.replace(DIRECTIVE, (directive) => {
      if (directive === '%%') return '%';
      const value = values[used++] ?? '';
      if (directive === '%b') return unescape(value);
      return /^%[-\d]*[sd]$/.test(directive)
        ? value
        : command.unknowns.mark(value, command.unknowns.taintIn(value));
    });
  } while (used > 0 && used < values.length);
  if (variable) command.context.scope.set(variable, text);
  else print(command, text);
};
