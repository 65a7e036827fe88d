import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from './limits';
import { parsePlainJson } from './plain-json';
import { type FieldPath, fieldName, invalidRequest } from './problems';

export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [name: string]: Json;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function decodeText(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw invalidRequest([{ field: '', message: 'not UTF-8 text; save or send it as UTF-8' }]);
  }
}

export const INEXACT_NUMBER = 'is too large to be kept exactly; write it as text, in quotes';

/** Whether reading `literal` as a double changed a whole number. */
export function isInexact(literal: string, value: number): boolean {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return false;
  return !/[.e]/i.test(literal) || significantDigits(literal) !== significantDigits(value.toExponential());
}

function significantDigits(literal: string): string {
  const digits = literal.replace(/e.*|\D/gi, '');
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return digits.slice(0, end).replace(/^0+/, '');
}

/**
 * Parses JSON, refusing whatever two parsers could read differently: the firewall must judge the
 * same value that the tool receives. `base` is the field that holds the text, if it is embedded.
 */
export function parseJson(text: string, base: FieldPath = []): Json {
  const plain = parsePlainJson(text, LIMITS.nestingDepth - base.length);
  return plain === undefined ? parseAndDiagnose(text, base) : (plain as Json);
}

function parseAndDiagnose(text: string, base: FieldPath): Json {
  const namesByDepth: (Set<string> | undefined)[] = [];

  const refuse = (path: FieldPath, message: string, line: number, column: number): never => {
    const position = base.length === 0 ? { line: line + 1, column: column + 1 } : {};
    throw invalidRequest([{ field: fieldName([...base, ...path]), message, ...position }]);
  };
  const open = (names: Set<string> | undefined, line: number, column: number, path: () => FieldPath) => {
    if (namesByDepth.push(names) + base.length > LIMITS.nestingDepth) {
      refuse(path().slice(0, 2), `is nested more than ${LIMITS.nestingDepth} deep`, line, column);
    }
  };
  const close = () => void namesByDepth.pop();

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column, path) => open(new Set(), line, column, path),
      onArrayBegin: (_offset, _length, line, column, path) => open(undefined, line, column, path),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, _offset, _length, line, column, path) {
        const names = namesByDepth.at(-1);
        if (names?.has(name)) refuse([...path(), name], 'duplicate key', line, column);
        if (!name.isWellFormed()) refuse(path(), 'has a key with a lone surrogate', line, column);
        names?.add(name);
      },
      onLiteralValue(value: unknown, offset, length, line, column, path) {
        if (typeof value === 'string' && !value.isWellFormed()) {
          refuse(path(), 'has a lone surrogate, which is not Unicode text', line, column);
        }
        if (typeof value === 'number' && isInexact(text.slice(offset, offset + length), value)) {
          refuse(path(), INEXACT_NUMBER, line, column);
        }
      },
      onError(code, offset, _length, line, column) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        refuse([], `not valid JSON (${cause} at character ${offset + 1})`, line, column);
      },
    },
    { disallowComments: true },
  );

  try {
    return JSON.parse(text) as Json;
  } catch {
    // The engine's own message quotes the input.
    return refuse([], 'not valid JSON', 0, 0);
  }
}
