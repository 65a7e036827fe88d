import type { Effect } from '@toolwarden/contracts';
import type { SyntaxNode } from 'unbash';
import type { Action } from '../action';
import { type Allowance, STEPS } from '../allowance';
import { Findings } from '../findings';
import type { Scope } from './scope';
import { type Content, Unknowns } from './unknowns';

const MOST_HOSTS = 64;

/** One command, on its way to becoming actions. */
export class Step extends Findings {
  readonly aliases: string[] = [];
  /** A wrapper, which is left out unless it does something itself. */
  isTransparent = false;

  constructor(
    readonly text: string,
    public isDisguised = false,
  ) {
    super();
  }

  /** Each host repeats the text in an action of its own, so their number is bounded. */
  override addHost(host: string | null): void {
    const isTooMany = this.hosts !== undefined && this.hosts.size >= MOST_HOSTS && !this.hosts.has(host);
    if (isTooMany) this.add('opaque');
    super.addHost(isTooMany ? null : host);
  }
}

/** What a command inherits from all that surrounds it. */
export interface Context {
  analysis: Analysis;
  scope: Scope;
  input?: Content;
  /** A pipe, a substitution or a file takes the output, so it is worth keeping. */
  isCaptured?: boolean;
  /** How many pipelines and background jobs lie around it. */
  forks: number;
  /** A wrapper such as `sudo`, which shows in the text and adds its effect. */
  under?: { text: string; effect: Effect };
  /** The text of a runner such as `npx`, by which its command goes too. */
  carrier?: string;
}

/** The ways back into the walk. They are passed in, since the parts of it call each other. */
export interface Interpreter {
  walk(node: SyntaxNode, context: Context): Content;
  runScript(text: string, context: Context): Content;
  execute(words: readonly string[], context: Context): Content;
}

export interface ShellFunction {
  body: SyntaxNode;
  wasCalled?: boolean;
  /** `forks` at the start of the call in progress. */
  runningAt?: number;
}

const DEEPEST_NESTING = 48;
const BASE_BUDGET = 200_000;
const BUDGET_PER_CHARACTER = 12;
const MOST_ALIASES = 8;

/** The state of one command line's analysis. It throws once the work is out of proportion to the input, or past the allowance. */
export class Analysis {
  readonly steps: Step[] = [];
  readonly unknowns = new Unknowns(this);
  readonly functions = new Map<string, ShellFunction>();
  readonly aliases = new Map<string, string>();
  /** Traps, and functions that nothing may call: they are walked last. */
  readonly deferred: (() => void)[] = [];
  private budget: number;
  private depth = 0;

  constructor(
    readonly interpreter: Interpreter,
    inputLength: number,
    readonly allowance: Allowance,
  ) {
    this.budget = BASE_BUDGET + BUDGET_PER_CHARACTER * inputLength;
  }

  spend(amount: number): void {
    if ((this.budget -= amount) < 0) throw new RangeError('too much work');
    this.pay(amount);
  }

  /** For work that cannot outgrow what was spent, and so counts against the allowance alone. */
  pay(steps: number): void {
    if (!this.allowance.pay(steps)) throw new RangeError('too much work');
  }

  nested<Result>(work: () => Result): Result {
    if (++this.depth > DEEPEST_NESTING) throw new RangeError('nested too deeply');
    const result = work();
    this.depth--;
    return result;
  }

  begin(text: string, isDisguised = false): Step {
    const step = new Step(text, isDisguised);
    this.spend(text.length);
    this.pay(STEPS.command);
    this.steps.push(step);
    return step;
  }

  addOpaque(source: string): void {
    this.begin(this.unknowns.spell(source), true).add('opaque');
  }

  toActions(): Action[] {
    const actions: Action[] = [];
    for (const { text, effects, hosts, aliases, isDisguised, isTransparent } of this.steps) {
      if (isTransparent && effects.length === 0 && !hosts) continue;
      const action: Action = { kind: 'command', text, effects };
      if (aliases.length > 0) action.aliases = [...new Set(aliases)].slice(0, MOST_ALIASES);
      if (isDisguised) action.isDisguised = true;
      if (hosts) for (const host of hosts) actions.push({ ...action, effects: [...effects], host });
      else actions.push(action);
    }
    return actions;
  }
}
