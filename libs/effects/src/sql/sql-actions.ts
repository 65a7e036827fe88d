import type { Effect } from '@toolwarden/contracts';
import type { Action } from '../action';
import { dialectsFor } from './dialects';
import { type Judged, mergeReadings, readAs } from './readings';
import { Budget } from './statements';
import { hasParser, loadParser } from './tree';

/** Without any of these, a text that PostgreSQL parses means the same to MySQL. */
const READ_DIFFERENTLY = /[\\"`#$@!]|--|\/\*|\|\||&&|<=>/;

let wasMissed = false;

/** Loads the SQL parser. Until that is done, every query is `opaque`. */
export const prepareEffects = loadParser;

/** Whether a query came before the parser, so that a short-lived process can load it only then and judge again. */
export const hasMissedParser = (): boolean => wasMissed;

/** One action for each statement. The text does not say which database gets it, so what either would do counts. */
export function sqlActions(query: string): Action[] {
  try {
    if (hasParser()) return actionsOf(query);
    wasMissed = true;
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
