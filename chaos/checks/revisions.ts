import type { History } from '../history';
import { answered, groupBy } from './answered';

/**
 * An edit whose answer was lost may be saved after a later one, so editions' numbers give no order. One is
 * older than an edit if it was acknowledged, or had decided a call, before that edit began.
 */
export function olderRevisions({ edits, sends }: History): string[] {
  const answers = answered(sends);
  const acknowledged = edits.flatMap(({ acknowledged, ...edit }) =>
    acknowledged ? { ...edit, ...acknowledged } : [],
  );
  const attempts = groupBy(sends, ({ attemptId }) => attemptId);

  return [...groupBy(answers, ({ answer }) => answer.edition)].flatMap(([edition, uses]) => {
    const own = acknowledged.find((edit) => edit.edition === edition);
    const savedBy = uses.reduce((time, { endedAt }) => Math.min(time, endedAt), own?.at ?? Infinity);
    const successor = acknowledged.find(({ begunAt }) => begunAt > savedBy);

    return uses.flatMap((send) => {
      const { decisionId, repeated, revision } = send.answer;
      if (own && own.revision !== revision)
        return `${decisionId} names the revision ${revision}, but has the rules of ${own.revision}`;
      // A repeat is given the decision of its attempt's first send.
      const tries = repeated ? (attempts.get(send.attemptId) ?? []) : [send];
      const lateMs = Math.min(...tries.map(({ begunAt }) => begunAt)) - (successor?.at ?? Infinity);
      return lateMs > 0
        ? `${decisionId} used edition ${edition}, in a call begun ${Math.ceil(lateMs)} ms after edition ${successor?.edition} was acknowledged`
        : [];
    });
  });
}
