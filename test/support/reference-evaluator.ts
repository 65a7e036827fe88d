// The policy language, written the slow and obvious way. It shares no code with the real one.
const DOUBT = 'doubt';
const STOPPING = ['deny', 'pending_approval'];

const globMatches = (glob: string | undefined, name: string | undefined) =>
  glob === undefined ||
  glob === '*' ||
  (name !== undefined && new RegExp(`^${glob.replaceAll('.', '\\.').replaceAll('*', '.*')}$`).test(name));

function select(path: string, root: unknown): any[] | typeof DOUBT {
  let values: any[] = [root];
  for (const step of path.match(/\.\w+|\[.]/g) ?? []) {
    values = values.filter((value) => value !== null);
    if (values.some((value) => typeof value !== 'object')) return DOUBT;
    if (step !== '[*]' && values.some((value) => Array.isArray(value) !== (step === '[0]'))) return DOUBT;
    values = values.flatMap((value) =>
      step === '[*]' ? Object.values(value) : [value[step === '[0]' ? 0 : step.slice(1)]],
    );
    values = values.filter((value) => value !== undefined);
  }
  return values;
}

function apply(op: string, wanted: any, value: any): boolean | typeof DOUBT {
  const sameType = (other: unknown) => typeof other === typeof value;
  if (op === 'eq') return sameType(wanted) ? value === wanted : DOUBT;
  if (op === 'in') return wanted.some(sameType) ? wanted.includes(value) : DOUBT;
  if (op === 'contains' && Array.isArray(value)) {
    return value.includes(wanted) || (value.some((item) => typeof item !== typeof wanted) && DOUBT);
  }
  if (!sameType(wanted)) return DOUBT;
  if (op === 'contains') return typeof value === 'string' ? value.includes(wanted) : DOUBT;
  if (op === 'glob') return globMatches(wanted, value);
  if (op === 'regex') return new RegExp(wanted).test(value);
  return { gt: value > wanted, gte: value >= wanted, lt: value < wanted, lte: value <= wanted }[
    op
  ] as boolean;
}

function clauseTruth({ path, op, value, not, match }: any, args: unknown) {
  const values = select(path, args);
  if (values === DOUBT) return DOUBT;
  if (values.every((each) => each === null)) return op === 'exists' && value === false;
  const answers = values.map((each) => (op === 'exists' ? value && each !== null : apply(op, value, each)));
  if (answers.includes(DOUBT)) return DOUBT;
  return answers[match === 'every' ? 'every' : 'some']((answer) => answer === !not);
}

function ruleHolds(rule: any, call: any) {
  const clauses: any[] = rule.args_match?.clauses ?? [];
  if (!globMatches(rule.tool_name_glob, call.tool_name)) return false;
  if (!globMatches(rule.skill_name_glob, call.skill_name) || !globMatches(rule.subject_glob, call.subject))
    return false;
  if (call.stage === 'inbound') {
    const depends =
      clauses.length > 0 || (rule.target_glob ?? '*') !== '*' || ['response', 'mcp'].includes(rule.stage);
    return rule.stage !== 'egress' && !(depends && rule.verdict === 'deny');
  }
  if ((rule.stage ?? call.stage) !== call.stage || !globMatches(rule.target_glob, call.target)) return false;
  return clauses
    .map((clause) => clauseTruth(clause, call.arguments))
    .every((truth) => truth === true || (truth === DOUBT && STOPPING.includes(rule.verdict)));
}

export function referenceDecision(policy: any, call: any) {
  const ordered = [...policy.rules].sort((left, right) => (left.priority ?? 100) - (right.priority ?? 100));
  const rule = ordered.find((candidate) => ruleHolds(candidate, call));
  const onlyOffered =
    rule?.verdict === 'pending_approval' && call.stage === 'inbound' && rule.stage !== 'inbound';
  const verdict = onlyOffered ? 'audit' : (rule?.verdict ?? policy.default_verdict);
  const softened = policy.shadow_mode && STOPPING.includes(verdict);
  return {
    rule: rule?.label,
    verdict: softened ? 'audit' : verdict,
    shadow_verdict: softened ? verdict : undefined,
  };
}
