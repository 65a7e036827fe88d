const { basename } = require('node:path');
const { default: Sequencer } = require('@jest/test-sequencer');

// A new machine has no timings, and jest would guess by file size. Suites that mostly wait
// alternate with those that keep the cores busy.
const LONGEST = [
  'faults',
  'chaos',
  'console-policies',
  'rolling-restart',
  'grant-races',
  'anomaly-faults',
  'console-states',
  'approval-faults',
  'console-registry',
  'next-call',
  'console-record',
  'demo',
  'compatibility',
  'console-anomalies',
  'cli-mcp-bridge',
  'mcp-reference',
  'custody',
  'relay-passage',
  'approvals',
  'cli-online',
];

function rank({ path, context }) {
  // They are short and never wait, so they fill the last gaps best.
  if (context.config.displayName.name === 'unit') return LONGEST.length + 1;
  const place = LONGEST.indexOf(basename(path, '.spec.ts'));
  return place === -1 ? LONGEST.length : place;
}

/** Starts the longest suites first, so that none is left to run alone at the end. */
module.exports = class LongestFirst extends Sequencer {
  sort(suites) {
    return super.sort(suites).sort((left, right) => rank(left) - rank(right));
  }
};
