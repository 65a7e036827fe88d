import { callKeyOf, pathKeyOf, type Run, runKeyOf, stepOf } from '@toolwarden/anomalies';
import { logFailure } from '@toolwarden/telemetry';
import type { WorkspaceWatch } from '../memory/workspace-watch';
import type { Observation } from './call-ledger';

// Each event may bring a tool's history into memory.
const HISTORIES_AT_ONCE = 500;

export async function observe(watch: WorkspaceWatch, observations: Observation[]): Promise<void> {
  const { tools } = watch.memory;
  await recall(watch, observations);
  for (let start = 0; start < observations.length; start += HISTORIES_AT_ONCE) {
    const some = observations.slice(start, start + HISTORIES_AT_ONCE);
    await tools.loadToCount(some.map(({ call }) => call));
    for (const observation of some) detect(watch, observation);
    await tools.releaseHistories();
  }
}

function detect({ detectors }: WorkspaceWatch, { call, outcome }: Observation): void {
  try {
    if (outcome) detectors.observeOutcome(call, outcome);
    else detectors.observeCall(call);
  } catch (error) {
    // It would fail again at every delivery, and in the end fill the stream and stop all calls.
    logFailure('detectors', 'error', { err: error, decision_id: call.id }, 'an event was passed over');
  }
}

/** The detectors cannot wait for a store, so all that they will look at is read first. */
async function recall({ memory }: WorkspaceWatch, observations: Observation[]): Promise<void> {
  const calls = observations.map(({ call }) => call);
  await memory.runs.load(calls.map(runKeyOf));
  await memory.refusals.load(calls.map(callKeyOf));

  const places = new Map<string, Pick<Run, 'last'>>();
  const steps = observations.flatMap(({ call, outcome }) => {
    const runKey = runKeyOf(call);
    const place = places.get(runKey) ?? { last: memory.runs.get(runKey)?.last };
    places.set(runKey, place);
    const from = outcome || call.isOfModel ? undefined : stepOf(place, call);
    return from === undefined ? [] : pathKeyOf(from, call.tool);
  });
  await memory.paths.load(steps);
}
