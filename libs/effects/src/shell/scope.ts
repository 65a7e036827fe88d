import { isTemporary } from '../paths/places';
import { resolvePath } from '../paths/resolve';
import { Location } from './location';
import { ANYTHING, type Content, type Unknowns } from './unknowns';

const CHANGES_WHAT_RUNS =
  /^(?:PATH|LD_\w+|DYLD_\w+|GCONV_PATH|PS4|PROMPT_COMMAND|LESSOPEN|BASH_ENV|BASH_CMDS|BASH_FUNC_.*|GIT_EXEC_PATH|ZDOTDIR)$/;

/** What all the shells on one host or in one container share. */
interface Machine {
  /** What this line has written so far, by resolved path. */
  files: Map<string, Content>;
  directories: Set<string>;
  exported: Set<string>;
}

/** One shell's variables and directory, as a layer over those of the shell or branch around it. */
export class Scope {
  stopsOnError = false;
  private hasDisguise = false;
  private variables?: Map<string, string | undefined>;

  private constructor(
    public location: Location,
    readonly machine: Machine,
    private readonly parent?: Scope,
    private readonly isNewProcess = false,
  ) {}

  static startingIn(root: string, directory = '.'): Scope {
    return new Scope(new Location(root, [resolvePath(directory, root)]), {
      files: new Map(),
      directories: new Set(),
      exported: new Set(),
    });
  }

  branch(isNewProcess = false): Scope {
    const child = new Scope(this.location.succeeded(), this.machine, this, isNewProcess);

    child.stopsOnError = this.stopsOnError && !isNewProcess;
    return child;
  }

  /** A program's name may no longer mean that program. */
  get isDisguised(): boolean {
    return this.hasDisguise || this.parent?.isDisguised === true;
  }

  disguise(): void {
    this.hasDisguise = true;
  }

  get(name: string): string | undefined {
    if (this.variables?.has(name)) return this.variables.get(name);
    return this.isNewProcess && !this.machine.exported.has(name) ? undefined : this.parent?.get(name);
  }

  set(name: string, value: string | undefined): void {
    (this.variables ??= new Map()).set(name, value);
    const loadsCode = name === 'NODE_OPTIONS' && /(?:^|\s)-r|-(?:require|import|loader)/.test(value ?? '');
    if (loadsCode || CHANGES_WHAT_RUNS.test(name)) this.disguise();
  }

  /** Lets the value in the layer below show again. */
  forget(name: string): void {
    this.variables?.delete(name);
  }

  export(name: string, value: string | undefined): void {
    this.set(name, value);
    this.machine.exported.add(name);
  }

  /** Whether a second round of a loop would start from other values than the first. */
  get changesParent(): boolean {
    const { parent } = this;
    if (!parent) return false;
    if (this.location.directories[0] !== parent.location.directories[0]) return true;
    if (this.isDisguised !== parent.isDisguised) return true;
    return [...(this.variables ?? [])].some(([name, value]) => (parent.get(name) ?? value) !== value);
  }

  /** Takes over what the branches did, of which one ran, or none if `mayAllBeSkipped`. */
  merge(branches: readonly Scope[], mayAllBeSkipped: boolean, unknowns: Unknowns): void {
    const assigned = new Map<string, string[]>();
    for (const branch of branches) {
      this.hasDisguise ||= branch.hasDisguise;
      for (const [name, value = ANYTHING] of branch.variables ?? []) {
        const values = assigned.get(name) ?? [];
        assigned.set(name, values);
        values.push(value);
      }
    }
    for (const [name, values] of assigned) {
      if (mayAllBeSkipped || values.length < branches.length) {
        // A name for a scratch directory is the script's own, so it was empty before.
        const isScratch = unknowns.oneOf(values).candidates?.every(isTemporary);
        values.push(this.get(name) ?? (isScratch ? '' : ANYTHING));
      }
      const isSure = values.every((value) => value === values[0] && value !== ANYTHING);
      this.set(name, isSure ? values[0] : unknowns.mark(`$${name}`, unknowns.oneOf(values)));
    }
    const locations = [...branches, ...(mayAllBeSkipped ? [this] : [])].map(({ location }) => location);
    this.location = locations.reduce((all, location) => all.or(location));
  }
}
