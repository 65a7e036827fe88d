import type { Problem } from '@toolwarden/contracts';
import { type ParseError, printParseErrorCode } from 'jsonc-parser';

export function placeIn(text: string, offset: number): Pick<Problem, 'line' | 'column'> {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** It never quotes the file, which may hold secrets. */
export function syntaxProblem(text: string, { error, offset }: ParseError): Problem {
  if (/^```/m.test(text)) return { field: '', message: 'a Markdown code fence is not part of the file' };
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return { field: '', message: `not valid JSON (${cause})`, ...placeIn(text, offset) };
}
