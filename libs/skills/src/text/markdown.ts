export interface Fence {
  language: string;
  code: string;
  /** Of the code's first line, counted from 0. */
  line: number;
}

const FENCE = /^([ \t>]{0,40}(?:[-*] |\d{1,3}\. )?)(`{3,}|~{3,})(?![`~])[ {.]{0,3}([\w!+-]{0,30})([^]*)$/;

/** Takes the fenced blocks out, and leaves their lines empty. A block that is never closed runs to the end. */
export function splitMarkdown(text: string): { prose: string; fences: Fence[] } {
  const lines = text.split('\n');
  const fences: Fence[] = [];
  for (let start = 0; start < lines.length; start++) {
    const [, margin = '', mark, language = '', rest = ''] = FENCE.exec(lines[start] ?? '') ?? [];
    if (!mark || rest.includes('`')) continue;
    let end = start + 1;
    while (end < lines.length && !closes(lines[end] ?? '', mark)) end++;
    const code = lines.slice(start + 1, end).map((line) => withoutMargin(line, margin));
    fences.push({ language: language.toLowerCase(), code: code.join('\n'), line: start + 1 });
    lines.fill('', start + 1, end + 1);
    start = end;
  }
  return { prose: lines.join('\n'), fences };
}

function closes(line: string, mark: string): boolean {
  const [, , closing = '', word, rest = ''] = FENCE.exec(line) ?? [];
  return closing.startsWith(mark) && !word && rest.trim() === '';
}

function withoutMargin(line: string, margin: string): string {
  const blanks = line.search(margin.includes('>') ? /[^ \t>]|$/ : /[^ \t]|$/);
  return line.slice(Math.min(blanks, margin.length));
}
