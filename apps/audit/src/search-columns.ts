/** The columns of `events` that a filter of the same name compares with. */
export const SEARCH_COLUMNS = [
  'type',
  'decision_id',
  'approval_id',
  'trace_id',
  'verdict',
  'reason_code',
  'rule',
  'stage',
  'tool_name',
  'subject',
  'runner_id',
  'run_id',
  'session_id',
  'exception',
] as const;
