import { whole } from '../printing';
import type { Heat } from './contender';

const line = (name: string, ...cells: string[]) =>
  console.log(`  ${name.padEnd(34)}${cells.map((cell) => cell.padStart(14)).join('')}`);

export function printHeadings(title: string): void {
  console.log(`\n${title}`);
  line('', 'per second', 'median ms', 'p99 ms', 'caught up, s', 'CPU µs', 'alone, ms');
}

export function printHeat(name: string, heat: Heat, alone?: Heat): void {
  const { perSecond, medianMs, p99Ms, catchUpSeconds, microseconds } = heat;
  const spent = Object.values(microseconds).reduce((sum, time) => sum + time);
  const times = [medianMs, p99Ms, catchUpSeconds].map((time) => time.toFixed(1));
  line(name, whole(perSecond), ...times, whole(spent), alone?.medianMs.toFixed(2) ?? '');
}

export const listed = (figures: Record<string, number>): string =>
  Object.entries(figures)
    .map(([name, figure]) => `${name} ${whole(figure)}`)
    .join(', ');
