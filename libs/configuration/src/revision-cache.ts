import { LRUCache } from 'lru-cache';
import type { KeyContext } from './key-context';

/** For what gives its workspace a new revision whenever it changes, so that no entry is ever stale. */
export class RevisionCache<Value extends object> {
  private readonly cache: LRUCache<string, Value, string>;

  constructor(read: (workspaceId: string) => Promise<Value>) {
    this.cache = new LRUCache({
      max: 1_000,
      ignoreFetchAbort: true,
      fetchMethod: (_revision, _stale, { context }) => read(context),
    });
  }

  cached({ workspace_revision }: KeyContext): Value | undefined {
    return this.cache.get(workspace_revision);
  }

  at({ workspace_id, workspace_revision }: KeyContext): Value | Promise<Value> {
    return (
      this.cache.get(workspace_revision) ??
      this.cache.forceFetch(workspace_revision, { context: workspace_id })
    );
  }
}
