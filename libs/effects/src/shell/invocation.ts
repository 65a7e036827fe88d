import type { Effect } from '@toolwarden/contracts';
import { UNNAMED_DIRECTORY } from '../paths/resolve';
import type { Context, Step } from './analysis';
import { isLoopback } from './destinations';
import { FileAccess } from './file-access';
import { setPositionals } from './parameters';
import { Scope } from './scope';
import { type Content, isKnown, taintOf, type Unknowns } from './unknowns';

/** One run of a program, as its row sees it. */
export class Invocation extends FileAccess {
  /** Left unset when nothing is known of it. */
  output?: Content;
  /** Of the files that it has read. */
  taint?: Content;

  constructor(
    readonly step: Step,
    context: Context,
    readonly name: string,
    private readonly isPlain: boolean,
  ) {
    super(step, context);
  }

  get unknowns(): Unknowns {
    return this.context.analysis.unknowns;
  }

  add(...effects: readonly Effect[]): void {
    this.step.add(...effects);
  }

  override read(word: string): Content {
    const content = super.read(word);
    this.taint = taintOf(this.taint, content);
    return content;
  }

  /** Data goes to the hosts named so far. This machine's own ports are not another host. */
  send(): void {
    if (![...(this.step.hosts ?? [null])].every(isLoopback)) this.add('send_data');
  }

  /** Another spelling of its arguments, for a deny or a hold to match. */
  alias(args: readonly string[]): void {
    this.step.aliases.push(this.unknowns.spell([this.name, ...args].join(' ')));
  }

  /** What it starts from now on begins in this directory. */
  enter(directory: string | undefined): void {
    const scope = this.context.scope.branch();
    if (directory !== undefined) scope.location = scope.location.movedTo(this.paths(directory), false);
    this.context = { ...this.context, scope };
  }

  /** What it starts from now on runs on another host or in a container. */
  goElsewhere(directory = UNNAMED_DIRECTORY): void {
    this.context = { ...this.context, scope: Scope.startingIn(directory), under: undefined };
  }

  /** Starts another program, which makes its own action. */
  run(words: readonly string[], changes?: Partial<Context>): void {
    if (words.length === 0) return;
    const { scope, analysis } = this.context;
    this.output = analysis.interpreter.execute(words, { ...this.context, scope: scope.branch(), ...changes });
  }

  /** Does its work only by starting other commands, so that it needs no action of its own. */
  asWrapper(start: () => void): void {
    const { steps } = this.context.analysis;
    const before = steps.length;
    start();
    this.step.isTransparent = steps.length > before && this.isPlain && !this.step.isDisguised;
  }

  /** Starts a program that goes by this command's text, so that one allow covers both. */
  carry(words: readonly string[]): void {
    this.asWrapper(() => this.run(words, { carrier: this.step.text }));
  }

  /** Hands something to a shell: a new one, unless `scope` is given. */
  runCode(
    code: Content,
    { args, scope, name }: { args?: readonly string[]; scope?: Scope; name?: string } = {},
  ): void {
    const { text, isStored } = code;
    if (taintOf(code, this.unknowns.taintIn(text ?? '')).isDownload) this.add('run_remote_code', 'opaque');
    if (text === undefined) return isStored ? undefined : this.add('opaque');
    const shell = scope ?? this.context.scope.branch(true);
    if (args) setPositionals(shell, args);
    if (name !== undefined) for (const variable of ['0', 'BASH_SOURCE']) shell.set(variable, name);
    // An unknown value pasted into a script could bring commands of its own.
    if (!isKnown(text)) shell.disguise();
    const { input, analysis } = this.context;
    this.output = analysis.interpreter.runScript(text, {
      ...this.context,
      scope: shell,
      input: code === input ? undefined : input,
    });
  }
}
