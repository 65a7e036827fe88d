import { type Command, InvalidArgumentError } from 'commander';
import { Output } from '../terminal/output';

type Handler = (output: Output, ...rest: never[]) => Promise<void> | void;

/** Calls a command's function with the output, its arguments and its options. */
export function lazily<Name extends string>(load: () => Promise<Record<Name, Handler>>, name: Name) {
  return async function (this: Command): Promise<void> {
    const output = new Output(this.optsWithGlobals().json === true);
    await (await load())[name](output, ...([...(this.processedArgs as unknown[]), this.opts()] as never[]));
  };
}

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
