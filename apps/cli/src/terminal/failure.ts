import { note } from './output';

export const EXIT = { failed: 1, badInput: 2 } as const;

/** Ends the command with a message for people. */
export class Failure extends Error {
  readonly lines: string[];

  constructor(
    lines: string | string[],
    readonly exitCode: number = EXIT.badInput,
  ) {
    super([lines].flat().join('\n'));
    this.lines = [lines].flat();
  }
}

/** Prints what went wrong, and gives the exit code. */
export function report(error: unknown): number {
  if (error instanceof Failure) {
    note(...error.lines);
    return error.exitCode;
  }
  // By name, since loading the class would slow every command's start.
  if (error instanceof Error && error.name === 'Refusal') {
    note(`error: ${error.message}`);
    return (error as { retryable?: boolean }).retryable ? EXIT.failed : EXIT.badInput;
  }
  note(...String(error instanceof Error ? error.stack : error).split('\n'));
  return EXIT.failed;
}
