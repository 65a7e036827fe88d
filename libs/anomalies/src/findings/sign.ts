import type { Finding } from '@toolwarden/contracts';
import { printable } from '@toolwarden/text';

export type Claim = Pick<
  Finding,
  | 'kind'
  | 'severity'
  | 'tool_name'
  | 'previous_tool_name'
  | 'observed'
  | 'expected'
  | 'window_hours'
  | 'explanation'
> & { learning?: boolean };

/** A call that shows what a sign claims. */
export interface Witness {
  id: string;
  subject: string;
  keyId?: string | undefined;
  run?: string | undefined;
}

/** What a detector reports. The signs of one incident make one finding. */
export interface Sign {
  incident: string;
  at: number;
  /** The incident is over if no other sign comes within this time. With 0 it is over now. */
  lastsMs: number;
  /** Without one, the sign opens nothing: it only prolongs or ends. */
  claim?: Claim;
  /** Each such sign adds to `observed`, where others state it whole. */
  isIncrement?: boolean;
  witness?: Witness | undefined;
  /** The calls that led up to it. */
  earlier?: Witness[];
}

const SHOWN_NAME_LENGTH = 80;
const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

export const figure = (value: number): string => numbers.format(value);

/** An agent's text, for the one line of an explanation. */
export function quoted(name: string): string {
  const short =
    name.length > SHOWN_NAME_LENGTH ? `${name.slice(0, SHOWN_NAME_LENGTH).toWellFormed()}…` : name;
  return `"${printable(short)}"`;
}
