import { CommanderError } from 'commander';
import { createProgram } from './program/program';
import { report } from './terminal/failure';

// `toolwarden events | head` closes the pipe early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = error instanceof CommanderError ? error.exitCode && 2 : report(error);
  });
