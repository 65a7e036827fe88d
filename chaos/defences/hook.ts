// Loaded ahead of a service, with --require. It changes the code in memory, and no file.
import Module from 'node:module';
import { type DefenceName, DEFENCES, patched, pathOf } from './defences';

interface Compiler {
  _compile: (this: Compiler, code: string, file: string, ...rest: unknown[]) => unknown;
}

const { patch } = DEFENCES[process.env.CHAOS_WITHOUT as DefenceName];

const compiler = Module.prototype as unknown as Compiler;
const compile = compiler._compile;
compiler._compile = function (code, file, ...rest) {
  return compile.call(this, file === pathOf(patch) ? patched(patch, code) : code, file, ...rest);
};
