import { type Call, type Json } from '@toolwarden/contracts';
import { type Scanner, scannerFor } from '@toolwarden/detectors';
import type { Clause } from '../schema/clause';
import { compileRanges } from './addresses';
import { kindOf, type Truth, wrongType } from './doubt';
import { isWithinAny } from './file-paths';
import { compileGlob } from './glob';
import { compileRegex } from './regex';
import { sameJson } from './same-json';

export type ValueTest = (value: Json, call: Call) => Truth;

export function compileOperator(clause: Exclude<Clause, { op: 'exists' }>): ValueTest {
  switch (clause.op) {
    case 'eq':
      return oneOf([clause.value]);
    case 'in':
      return oneOf(clause.value);
    case 'contains':
      return containing(clause.value);
    case 'gt':
      return onNumber((value) => value > clause.value);
    case 'gte':
      return onNumber((value) => value >= clause.value);
    case 'lt':
      return onNumber((value) => value < clause.value);
    case 'lte':
      return onNumber((value) => value <= clause.value);
    case 'glob':
      return onText(compileGlob(clause.value));
    case 'regex': {
      const pattern = compileRegex(clause.value);
      return onText((text) => pattern.test(text));
    }
    case 'cidr_match':
      return onText(compileRanges([clause.value].flat()));
    case 'path_within': {
      const directories = [clause.value].flat();
      return onText((path, call) => isWithinAny(path, directories, call.cwd));
    }
    case 'detects': {
      const scanner = scannerFor(clause.value);
      return (value) => holdsFinding(scanner, value);
    }
  }
}

function onNumber(test: (value: number) => boolean): ValueTest {
  return (value) => (typeof value === 'number' ? test(value) : wrongType(value, 'a number'));
}

function onText(test: (value: string, call: Call) => Truth): ValueTest {
  return (value, call) => (typeof value === 'string' ? test(value, call) : wrongType(value, 'text'));
}

function oneOf(options: Json[]): (value: Json) => Truth {
  const kinds = new Set(options.map(kindOf));
  const scalars = new Set(options);
  const expected = [...kinds].join(' or ');
  return (value) => {
    if (!kinds.has(kindOf(value))) return wrongType(value, expected);
    return typeof value === 'object' ? options.some((option) => sameJson(option, value)) : scalars.has(value);
  };
}

function containing(wanted: Json): ValueTest {
  const isWanted = oneOf([wanted]);
  return (value) => {
    if (typeof value === 'string' && typeof wanted === 'string') return value.includes(wanted);
    if (!Array.isArray(value))
      return wrongType(value, typeof wanted === 'string' ? 'text or a list' : 'a list');
    const answers = value.map(isWanted);
    return answers.includes(true) || (answers.find((answer) => answer !== false) ?? false);
  };
}

function holdsFinding(scanner: Scanner, value: Json): boolean {
  if (typeof value === 'string') return scanner.detects(value);
  // Only a long number can be a card's.
  if (typeof value === 'number') return value >= 1e12 && scanner.detects(String(value));
  if (value === null || typeof value === 'boolean') return false;
  const parts = Array.isArray(value) ? value : Object.entries(value).flat();
  return parts.some((part) => holdsFinding(scanner, part));
}
