import { isOutside } from '../paths/places';
import { climbs, resolvePath } from '../paths/resolve';
import { ANYTHING } from './unknowns';

const MOST_DIRECTORIES = 8;

/** Where a shell may be. It is never changed, so a subshell can share it. */
export class Location {
  constructor(
    /** The call's working directory: what lies in it is inside. */
    readonly root: string,
    /** First where it is if every `cd` ran and worked, then where else it may be. */
    readonly directories: readonly string[] = [root],
    /** Where it still is if the last `cd` failed. That only matters to a command which runs regardless. */
    private readonly onFailure: readonly string[] = [],
    /** For `cd -` and `popd`. */
    readonly earlier?: Location,
  ) {}

  /** Each place that a path may name. */
  resolve(path: string): string[] {
    const { directories, root } = this;
    // `cd api; cat ../x` is everyday work: a path that climbs is taken to start where its writer meant it to.
    const starts =
      directories.length > 1 && climbs(path)
        ? directories.filter((directory, index) => index === 0 || isOutside(directory, root))
        : directories;
    return starts.map((directory) => resolvePath(path, directory));
  }

  movedTo(directories: readonly string[], mayFail: boolean): Location {
    const onFailure = mayFail ? this.bounded([...this.onFailure, ...this.directories]) : this.onFailure;
    return new Location(this.root, this.bounded(directories), onFailure, this);
  }

  /** For a command that only runs after a success. */
  succeeded(): Location {
    return this.onFailure.length === 0 ? this : new Location(this.root, this.directories, [], this.earlier);
  }

  /** For a command that runs whatever became of the last one. */
  regardless(): Location {
    if (this.onFailure.length === 0) return this;
    return new Location(this.root, this.bounded([...this.directories, ...this.onFailure]), [], this.earlier);
  }

  or(other: Location): Location {
    if (other === this) return this;
    const directories = this.bounded([...this.directories, ...other.directories]);
    return new Location(
      this.root,
      directories,
      this.bounded([...this.onFailure, ...other.onFailure]),
      this.earlier,
    );
  }

  /** Among very many, those inside behave alike, and so do those outside. */
  private bounded(directories: readonly string[]): string[] {
    const distinct = [...new Set(directories)];
    if (distinct.length <= MOST_DIRECTORIES) return distinct;
    const rest = distinct.splice(MOST_DIRECTORIES - 2);
    if (rest.includes(this.root)) distinct.push(this.root);
    if (rest.some((directory) => isOutside(directory, this.root))) distinct.push(ANYTHING);
    return distinct;
  }
}
