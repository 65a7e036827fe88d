import { once } from 'node:events';
import type { Decision } from '@toolwarden/contracts';
import { compileDraft, decide, readPolicyFile } from '@toolwarden/policy';
import { readCallLines } from '../files/call-lines';
import { readDocument } from '../files/input';
import { Failure } from '../terminal/failure';
import { note, type Output, plural } from '../terminal/output';
import { decisionLine, Tally } from '../terminal/tally';

export async function check(
  output: Output,
  calls: string,
  options: { policy: string; subject?: string },
): Promise<void> {
  if (calls === '-' && options.policy === '-')
    throw new Failure('Only one of the two files can be standard input.');
  const { policy } = await readDocument(options.policy, readPolicyFile);
  if (!policy.enabled) note('This policy is disabled. It is checked as if it were enabled.');
  const compiled = compileDraft(policy);

  const tally = new Tally();
  let badLines = 0;
  for await (const read of readCallLines(calls)) {
    const id = `check-${tally.total + badLines + 1}`;
    if ('call' in read) {
      const decision: Decision = {
        decision_id: id,
        ...decide(compiled, read.call, read.subject ?? options.subject).ruling,
      };
      tally.add(decision);
      output.result(decision, decisionLine(read.call.tool_name, decision));
    } else {
      // It takes the decision's place, so that the answers still line up with the calls.
      const { code, message } = read.refusal;
      output.result({
        allowed: false,
        error: { id, code, message: `line ${read.line}: ${message}`, retryable: false },
      });
      note(...read.messages);
      badLines++;
    }
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }

  output.say(['', `Decided ${plural(tally.total, 'call')}.`, ...tally.lines()]);
  if (badLines > 0) throw new Failure(`${plural(badLines, 'bad line')} could not be decided.`);
}
