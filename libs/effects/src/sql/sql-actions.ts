import type { Effect } from '@toolwarden/contracts';
import type { Action } from '../action';
import { dialectsFor } from './dialects';
import { type Judged, mergeReadings, readAs } from './readings';
import { Budget } from './statements';
import { hasParser, loadParser } from './tree';

/** Without any of these, a text that PostgreSQL parses means the same to MySQL. */
const READ_DIFFERENTLY = /[\\"`#$@!]|--|\/\*|\|\||&&|<=>/;

let unparsedQueries = 0;

/** Loads the SQL parser. Until that is done, every query is `opaque`. */
export const prepareEffects = loadParser;

/** For a process that judges one call: loads the SQL parser, and repeats `judge`, only if that met a query. */
export async function preparingOnDemand<Result>(judge: () => Result): Promise<Result> {
  const before = unparsedQueries;
  const result = judge();
  if (unparsedQueries === before) return result;
  await prepareEffects();
  return judge();
}

/** One action for each statement. The text does not say which database gets it, so what either would do counts. */
export function sqlActions(query: string): Action[] {
  try {
    if (hasParser()) return actionsOf(query);
    unparsedQueries++;
  } catch {
    // An expression was nested deeper than the stack.
  }
  return [toAction(query, ['opaque'])];
}

function actionsOf(query: string): Action[] {
  const readings: Judged[][] = [];
  let isCutShort = false;
  for (const dialect of dialectsFor(query)) {
    const budget = new Budget();
    const reading = readAs(dialect, query, budget);
    readings.push(reading);
    isCutShort = budget.isSpent;
    if (isCutShort || (!READ_DIFFERENTLY.test(query) && reading.every(({ isUnderstood }) => isUnderstood)))
      break;
  }
  const actions = mergeReadings(readings).map(({ statement: { start, end }, effects }) =>
    toAction(query.slice(start, end), effects),
  );
  if (isCutShort) actions.push(toAction(query, ['opaque']));
  return actions.length > 0 ? actions : [toAction(query, [])];
}

function toAction(text: string, effects: Effect[]): Action {
  const action: Action = { kind: 'statement', text, effects: [...new Set(effects)] };
  return effects.includes('send_data') ? { ...action, host: null } : action;
}
