import { type Effect, LIMITS } from '@toolwarden/contracts';
import type { Action } from '../action';
import { Allowance } from '../allowance';
import { dialectsFor } from './dialects';
import { type Judged, mergeReadings, readAs } from './readings';
import { hasParser, loadParser } from './tree';

/** Without any of these, a text that PostgreSQL parses means the same to MySQL. */
const READ_DIFFERENTLY = /[\\"`#$@!]|--|\/\*|\|\||&&|<=>/;

let wasMissed = false;

/** Loads the SQL parser. Until that is done, every query is `opaque`. */
export const prepareEffects = loadParser;

/** Whether a query came before the parser, so that a short-lived process can load it only then and judge again. */
export const hasMissedParser = (): boolean => wasMissed;

/** One action for each statement. The text does not say which database gets it, so what either would do counts. */
export function sqlActions(query: string, allowance = new Allowance(LIMITS.readingSteps)): Action[] {
  try {
    if (hasParser()) return actionsOf(query, allowance);
    wasMissed = true;
  } catch {
    // An expression was nested deeper than the stack.
    return [unread(query)];
  }
  return [toAction(query, ['opaque'])];
}

function actionsOf(query: string, allowance: Allowance): Action[] {
  const readings: Judged[][] = [];
  for (const dialect of dialectsFor(query)) {
    const reading = readAs(dialect, query, allowance);
    readings.push(reading);
    if (
      allowance.isSpent ||
      (!READ_DIFFERENTLY.test(query) && reading.every(({ isUnderstood }) => isUnderstood))
    )
      break;
  }
  const actions = mergeReadings(readings).map(({ statement: { start, end }, effects }) =>
    toAction(query.slice(start, end), effects),
  );
  if (allowance.isSpent) actions.push(unread(query));
  return actions.length > 0 ? actions : [toAction(query, [])];
}

const unread = (query: string): Action => ({ ...toAction(query, ['opaque']), isUnread: true });

function toAction(text: string, effects: Effect[]): Action {
  const action: Action = { kind: 'statement', text, effects: [...new Set(effects)] };
  return effects.includes('send_data') ? { ...action, host: null } : action;
}
