import { pathKeyOf, type Run, stepOf } from '@toolwarden/anomalies';
import { logFailure } from '@toolwarden/telemetry';
import { inSlices } from '../memory/pack';
import { mayFollowAnother, noteRefuser } from '../memory/refusers';
import type { WorkspaceWatch } from '../memory/workspace-watch';
import type { Observation } from './call-ledger';

// Each event may bring a tool's history into memory.
const HISTORIES_AT_ONCE = 500;

export async function observe(watch: WorkspaceWatch, observations: Observation[]): Promise<void> {
  const { tools } = watch.memory;
  await recall(watch, observations);
  for (const some of inSlices(observations, HISTORIES_AT_ONCE)) {
    await tools.loadHistories(some.map(({ call }) => call));
    for (const observation of some) detect(watch, observation);
    await tools.releaseHistories();
  }
  await watch.casebook.enter(watch.detectors.signs.splice(0));
}

function detect({ detectors }: WorkspaceWatch, { call, keys, outcome }: Observation): void {
  try {
    if (outcome) detectors.observeOutcome(call, outcome, keys);
    else detectors.observeCall(call, keys);
  } catch (error) {
    // It would fail again at every delivery, and in the end fill the stream and stop all calls.
    logFailure('detectors', 'error', { err: error, decision_id: call.id }, 'an event was passed over');
  }
}

/** The detectors cannot wait for a store, so all that they will look at is read first. */
async function recall({ memory }: WorkspaceWatch, observations: Observation[]): Promise<void> {
  const tools = observations.map(({ call }) => call.tool);
  await memory.tools.loadMeters(tools);
  await memory.refusers.load(tools);
  await memory.runs.load(observations.map(({ keys }) => keys.run));

  const places = new Map<string, Pick<Run, 'last'>>();
  const steps: string[] = [];
  const calls: string[] = [];
  for (const { call, keys, outcome } of observations) {
    const isRefused = outcome ? outcome.error_kind === 'permission' : call.isRefused;
    if (isRefused) noteRefuser(memory.refusers, call);
    if (isRefused || (!outcome && mayFollowAnother(memory.refusers, call))) calls.push(keys.call);
    if (outcome || call.isOfModel) continue;
    let place = places.get(keys.run);
    if (!place) places.set(keys.run, (place = { last: memory.runs.get(keys.run)?.last }));
    const from = stepOf(place, call);
    if (from !== undefined) steps.push(pathKeyOf(from, call.tool));
  }
  await memory.refusals.load(calls);
  await memory.paths.load(steps);
}
