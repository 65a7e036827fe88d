import { invalidRequest, type Problem } from '@toolwarden/contracts';

const SHOWN_PROBLEMS = 20;
const SHOWN_LINES = 5;
const SHOWN_VALUE_LENGTH = 60;

export function quoted(value: string): string {
  return JSON.stringify(value.length > SHOWN_VALUE_LENGTH ? `${value.slice(0, SHOWN_VALUE_LENGTH)}…` : value);
}

/** For a fault after which nothing more can be made of the table. */
export function refuse(line: number, message: string): never {
  throw invalidRequest([{ field: '', message, line }]);
}

/** What is wrong with a table, and what was passed over or assumed in it. */
export class Findings {
  private readonly problems: Problem[] = [];
  private readonly linesByNote = new Map<string, number[]>();

  problem(field: string, line: number, message: string): void {
    this.problems.push({ field, message, line });
  }

  note(message: string, line?: number): void {
    const lines = this.linesByNote.get(message) ?? [];
    if (line !== undefined) lines.push(line);
    this.linesByNote.set(message, lines);
  }

  refuseIfFaulty(): void {
    if (this.problems.length === 0) return;
    const shown = this.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, SHOWN_PROBLEMS);
    const more = this.problems.length - shown.length;
    throw invalidRequest(more > 0 ? [...shown, { field: '', message: `and ${more} more` }] : shown);
  }

  notes(): string[] {
    return [...this.linesByNote].map(([message, lines]) => {
      if (lines.length === 0) return message;
      const more = lines.length > SHOWN_LINES ? ` and ${lines.length - SHOWN_LINES} more` : '';
      return `${lines.length > 1 ? 'lines' : 'line'} ${lines.slice(0, SHOWN_LINES).join(', ')}${more}: ${message}`;
    });
  }
}
