import { redactSensitive } from '@toolwarden/detectors';
import pino from 'pino';

/** JSON lines on standard output. Pass errors as `err`, so that only their redacted text is kept. */
export const log = pino({
  level: process.env.LOG_LEVEL || 'info',
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  serializers: {
    // A driver's error also carries the query's parameters or the connection's password.
    err: (error: unknown) =>
      redactSensitive(error instanceof Error ? (error.stack ?? error.message) : String(error)),
  },
});

const LINES_PER_SECOND = 20;
const budgets = new Map<string, { second: number; used: number }>();

/** Bounded for each `kind`, so that a flood of one failure neither fills the disk nor hides another. */
export function logFailure(kind: string, level: 'warn' | 'error', fields: object, message: string): void {
  const second = Math.floor(Date.now() / 1000);
  const budget = budgets.get(kind);
  if (budget?.second !== second) budgets.set(kind, { second, used: 1 });
  else if (budget.used++ >= LINES_PER_SECOND) return;
  log[level](fields, redactSensitive(message));
}
