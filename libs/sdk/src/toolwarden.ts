import { Client, type ClientOptions } from './client';
import type { ToolwardenError } from './errors';
import type { Guarded, GuardOptions, Tool } from './guard-options';
import { definedIn, type Enforcement, GuardedCall } from './guarded-call';
import { inToolSpan } from './tracing';

export interface ToolwardenOptions extends ClientOptions {
  /** For a first roll-out: verdicts are recorded, and only a halt stops a tool. `retries` is then 0 by default. */
  reportOnly?: boolean;
  /** Hears of the errors that `guard` does not throw. By default they become process warnings. */
  onError?: (error: ToolwardenError) => void;
}

export class Toolwarden extends Client {
  private readonly enforcement: Enforcement;

  constructor({
    reportOnly = false,
    onError = (error) => process.emitWarning(error),
    ...options
  }: ToolwardenOptions = {}) {
    // The text "false" from an environment variable must not switch enforcement off.
    if (typeof reportOnly !== 'boolean') throw new TypeError('reportOnly must be true or false');
    super(reportOnly ? { retries: 0, ...options } : options);
    this.enforcement = { client: this, reportOnly, onError };
  }

  /** Gives a function that runs `tool` only if the firewall allows the call, and reports how it went. */
  guard<Arguments extends object | void, Result>(
    name: string,
    tool: Tool<Arguments, Result>,
    options: GuardOptions<Arguments> = {},
  ): Guarded<Arguments, Result> {
    return (callArguments, callOptions) => {
      const call = new GuardedCall(this.enforcement, name, callArguments, {
        ...options,
        ...definedIn(callOptions),
      });
      return this.whileOpen(() => inToolSpan(name, (span) => call.run(tool, span)));
    };
  }
}
