import { OUTPUT_FILE, type Peer } from './peer';
import { opaProgram } from './programs';

/** Each rule starts with an equality, which OPA indexes, so it tries one rule for a call. */
export function opa(ruleCount: number, { isLogged }: { isLogged: boolean }): Peer<{ result?: boolean }> {
  const rules = Array.from(
    { length: ruleCount },
    (_unused, k) => `allow if {\n\tinput.tool_name == "t${k}"\n\tinput.arguments.amount < ${k + 100}\n}`,
  );
  return {
    name: isLogged ? 'OPA, decision log' : 'OPA, no log',
    program: opaProgram(),
    files: { 'workload.rego': ['package workload', 'default allow := false', ...rules].join('\n\n') },
    args: (address) => [
      ...['run', '--server', '--addr', address, '--log-level', 'error', '--skip-version-check'],
      ...(isLogged ? ['--set', 'decision_logs.console=true'] : []),
      'workload.rego',
    ],
    path: '/v1/data/workload/allow',
    request: (input) => ({ input }),
    isAllowed: ({ result }) => result,
    log: isLogged ? { file: OUTPUT_FILE, mark: '"decision_id"' } : undefined,
  };
}
