import type { EventFilters } from '@toolwarden/contracts';
import { type EventSearch, searchDeadline } from '../events/event-search';
import { Selection } from '../storage/selection';
import type { Searchable } from '../storage/terms';

const EVENTS_AT_A_TIME = 128;

/** Tells which runs, sessions or tools have an event that the filters match. */
export class MatchingNames {
  private readonly deadline = searchDeadline();

  constructor(
    private readonly search: EventSearch,
    private readonly workspaceId: string,
    private readonly field: 'run_id' | 'session_id' | 'tool_name',
    private readonly filters: EventFilters,
  ) {}

  /** All of them, unless many events match. */
  async ifFew(): Promise<string[] | undefined> {
    const { names, before } = await this.next(Selection.of(this.filters));
    return before === undefined ? names : undefined;
  }

  /** A name is not looked for again once it is found, so a long run costs no more than a short one. */
  async among(candidates: string[]): Promise<Set<string>> {
    const found = new Set<string>();
    let [wanted, before] = [candidates, undefined as number | undefined];
    while (wanted.length > 0) {
      const next = await this.next(Selection.of(this.filters).among(this.field, wanted), before);
      for (const name of next.names) found.add(name);
      if (next.before === undefined) break;
      [wanted, before] = [wanted.filter((name) => !found.has(name)), next.before];
    }
    return found;
  }

  private async next(
    selection: Selection,
    before?: number,
  ): Promise<{ names: string[]; before: number | undefined }> {
    const { from, to } = this.filters;
    const bounds = { from, to, before, isNewestFirst: true };
    const { events, isCut } = await this.search.find(
      this.workspaceId,
      bounds,
      EVENTS_AT_A_TIME,
      selection,
      this.deadline,
    );
    return {
      names: events.flatMap((event) => (event as Searchable)[this.field] ?? []),
      before: isCut || events.length === EVENTS_AT_A_TIME ? events.at(-1)?.seq : undefined,
    };
  }
}
