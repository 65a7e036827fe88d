import { type Call, canonicalJson, type Json } from '@toolwarden/contracts';
import { compileGlob } from '../conditions/glob';
import { compileOperator } from '../conditions/operators';
import type { Clause } from '../schema/clause';

// What this file cannot prove it answers with false: lint may miss a dead rule, but never blames a live one.

/** A literal in `outer` cannot match a `*`, so only its own wildcards can take those of `inner`. */
export function globCovers(outer: string, inner: string): boolean {
  return compileGlob(outer)(inner);
}

const PLAIN_CALL: Call = { tool_name: '', stage: 'mcp', arguments: {} };
const NEGATED = { gt: 'lte', gte: 'lt', lt: 'gte', lte: 'gt' } as const;

interface Bound {
  /** 1 for a lower bound, -1 for an upper one. */
  direction: number;
  limit: number;
  strict: boolean;
}

/** A clause with what it takes to compare it, worked out once. */
export class ClauseFacts {
  private readonly form: string;
  private readonly bound: Bound | undefined;
  /** The only values that can satisfy the clause, where they are few. */
  private readonly options: Json[] | undefined;
  private readonly answer: (value: Json) => boolean | undefined;

  constructor(readonly clause: Clause) {
    this.form = canonicalJson({ ...clause, not: clause.not === true });
    this.bound = boundOf(clause);
    if (!clause.not && clause.op === 'eq') this.options = [clause.value];
    if (!clause.not && clause.op === 'in') this.options = clause.value;

    const test = clause.op === 'exists' || clause.op === 'path_within' ? undefined : compileOperator(clause);
    this.answer = (value) => {
      const truth = test?.(value, PLAIN_CALL);
      return typeof truth === 'boolean' ? truth !== (clause.not === true) : undefined;
    };
  }

  implies(other: ClauseFacts): boolean {
    if (this.form === other.form) return true;
    if (!this.isComparableTo(other)) return false;
    if (other.clause.op === 'exists') return other.wantsAbsence === this.wantsAbsence;
    if (this.options) return this.options.every((value) => other.answer(value) === true);
    if (this.bound && other.bound?.direction === this.bound.direction) {
      const margin = (this.bound.limit - other.bound.limit) * this.bound.direction;
      return margin > 0 || (margin === 0 && (this.bound.strict || !other.bound.strict));
    }
    const [mine, theirs] = [this.clause, other.clause];
    return (
      mine.op === 'glob' &&
      theirs.op === 'glob' &&
      !mine.not &&
      !theirs.not &&
      globCovers(theirs.value, mine.value)
    );
  }

  excludes(other: ClauseFacts): boolean {
    if (!this.isComparableTo(other)) return false;
    if (this.wantsAbsence) return !other.wantsAbsence;
    if (this.options) return this.options.every((value) => other.answer(value) === false);
    if (this.bound?.direction !== 1 || other.bound?.direction !== -1) return false;
    const room = other.bound.limit - this.bound.limit;
    return room < 0 || (room === 0 && (this.bound.strict || other.bound.strict));
  }

  private get wantsAbsence(): boolean {
    return this.clause.op === 'exists' && this.clause.value === false;
  }

  /** Both speak of one and the same value. */
  private isComparableTo({ clause }: ClauseFacts): boolean {
    return this.clause.path === clause.path && !this.clause.match && !clause.match;
  }
}

function boundOf(clause: Clause): Bound | undefined {
  if (clause.op !== 'gt' && clause.op !== 'gte' && clause.op !== 'lt' && clause.op !== 'lte')
    return undefined;
  const op = clause.not ? NEGATED[clause.op] : clause.op;
  return { direction: op.startsWith('g') ? 1 : -1, limit: clause.value, strict: !op.endsWith('e') };
}
