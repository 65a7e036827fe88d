import type { EventFilters } from '@toolwarden/contracts';
import { eventIdIn, type Field, FIELDS, type Searchable, termOf, type Terms } from './terms';

export type Selectable = Searchable & { at?: string };

/** Which entries are wanted. The index narrows them down, and each is then tested by its own text. */
export class Selection {
  constructor(
    /** An entry is listed under one of the terms of each. */
    readonly needs: Terms[][] = [],
    private readonly tests: ((event: Selectable) => boolean)[] = [],
  ) {}

  static of({ from, to, exception, decision_id, ...named }: EventFilters): Selection {
    let selection = new Selection();
    const given: Partial<Record<Field, string>> = {
      ...named,
      exception: exception === 'true' ? exception : undefined,
    };
    if (decision_id !== undefined) selection = selection.ofDecisions([decision_id]);
    // Their order puts the rarer first, which lets a search skip the most.
    for (const field of FIELDS)
      if (given[field] !== undefined) selection = selection.among(field, [given[field]]);
    if (exception === 'false') selection = selection.and((event) => !event.exception);
    if (!from && !to) return selection;
    const [start, end] = [from ? Date.parse(from) : -Infinity, to ? Date.parse(to) : Infinity];
    return selection.and(({ at = '' }) => Date.parse(at) >= start && Date.parse(at) < end);
  }

  get takesAll(): boolean {
    return this.tests.length === 0;
  }

  among(field: Field, values: string[]): Selection {
    const wanted = new Set<unknown>(values);
    return this.and((event) => wanted.has(termOf(event, field)), [{ field, values }]);
  }

  /** The decisions, and all that refers to them. */
  ofDecisions(ids: string[]): Selection {
    const [wanted, values] = [new Set<unknown>(ids), ids.map(eventIdIn)];
    const terms = (['id', 'decision_id'] as const).map((field) => ({ field, values }));
    return this.and(({ decision_id }) => wanted.has(decision_id), terms);
  }

  has(event: Selectable): boolean {
    return this.tests.every((test) => test(event));
  }

  private and(test: (event: Selectable) => boolean, terms?: Terms[]): Selection {
    return new Selection(terms ? [...this.needs, terms] : this.needs, [...this.tests, test]);
  }
}
