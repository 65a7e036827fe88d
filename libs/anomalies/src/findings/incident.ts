import { type Finding, SEVERITIES, type Severity } from '@toolwarden/contracts';
import { HOUR_MS } from '../durations';
import type { Claim, Sign, Witness } from './sign';

/** A stored format: a finding, with what decides when it ends and when it is told again. */
export interface Incident {
  key: string;
  finding: Finding;
  endsAt: number;
  told?: { at: number; observed: number; severity: Severity };
}

const NAMED = 5;
const SHOWN_KEY_LENGTH = 8;

const iso = (time: number) => new Date(time).toISOString();
const rankOf = (severity: Severity) => SEVERITIES.indexOf(severity);
const sizeOf = ({ observed, expected }: Pick<Claim, 'observed' | 'expected'>) =>
  Math.abs(observed - expected);
const rounded = (value: number) => Math.round(value * 100) / 100;

/** Folds signs into the open incidents, and gives those that changed. One that ends leaves `open`. */
export function absorb(open: Map<string, Incident>, signs: Sign[], newId: () => string): Set<Incident> {
  const changed = new Set<Incident>();
  for (const sign of signs) {
    let incident = open.get(sign.incident);
    if (incident && sign.at > incident.endsAt) {
      changed.add(resolve(incident));
      open.delete(sign.incident);
      incident = undefined;
    }
    if (incident) extend(incident, sign);
    else if (sign.claim) open.set(sign.incident, (incident = begin(newId(), sign, sign.claim)));
    else continue;

    changed.add(incident);
    for (const witness of sign.earlier ?? []) name(incident.finding, witness);
    if (sign.witness) name(incident.finding, sign.witness);
    if (sign.lastsMs === 0) open.delete(resolve(incident, sign.at).key);
  }
  return changed;
}

export function resolve(incident: Incident, at = incident.endsAt): Incident {
  const { finding } = incident;
  finding.state = 'resolved';
  finding.resolved_at = iso(Math.max(at, Date.parse(finding.last_seen_at)));
  return incident;
}

function begin(finding_id: string, { incident: key, at, lastsMs }: Sign, claim: Claim): Incident {
  const finding: Finding = {
    finding_id,
    state: 'opened',
    learning: false,
    ...stated(claim),
    at: iso(at),
    last_seen_at: iso(at),
    resolved_at: null,
    subjects: [],
    key_ids: [],
    run_ids: [],
    decision_ids: [],
    snoozed: false,
  };
  return { key, finding, endsAt: at + lastsMs };
}

/** The finding keeps the worst that was seen. */
function extend(incident: Incident, { claim, at, lastsMs, isIncrement }: Sign): void {
  const { finding } = incident;
  if (lastsMs > 0 && at + lastsMs > incident.endsAt) {
    incident.endsAt = at + lastsMs;
    finding.last_seen_at = iso(at);
  }
  if (!claim) return;
  const rise = rankOf(claim.severity) - rankOf(finding.severity);
  const observed = isIncrement ? finding.observed + claim.observed : claim.observed;
  if (rise > 0 || (rise === 0 && !isIncrement && sizeOf(claim) > sizeOf(finding)))
    Object.assign(finding, stated(claim));
  if (isIncrement) finding.observed = observed;
}

const stated = (claim: Claim) => ({
  ...claim,
  observed: rounded(claim.observed),
  expected: rounded(claim.expected),
});

function name(finding: Finding, { id, subject, keyId, run }: Witness): void {
  const add = (list: string[], value: string | undefined) => {
    if (value && list.length < NAMED && !list.includes(value)) list.push(value);
  };
  add(finding.decision_ids, id);
  add(finding.subjects, subject);
  add(finding.key_ids, keyId && `${keyId.slice(0, SHOWN_KEY_LENGTH)}…`);
  add(finding.run_ids, run);
}

/**
 * What watchers should hear of a changed incident, if anything. An update waits for a higher
 * severity, or twice the size or age, so even a long incident makes few events.
 */
export function newsOf(incident: Incident, isSnoozed: boolean): Finding[] {
  const { finding, told } = incident;
  const isOver = finding.state === 'resolved';
  // Whoever heard it open hears it end.
  finding.snoozed = isSnoozed && !(isOver && told);
  if (finding.snoozed) return [];

  const [openedAt, at] = [Date.parse(finding.at), Date.parse(finding.last_seen_at)];
  const { observed, severity } = finding;
  const hasGrown =
    told &&
    (rankOf(severity) > rankOf(told.severity) ||
      (observed > 0 && observed >= 2 * told.observed) ||
      at - told.at >= Math.max(HOUR_MS, told.at - openedAt));
  if (told && !hasGrown && !isOver) return [];

  incident.told = { at, observed, severity };
  if (told && !isOver) finding.state = 'updated';
  const news = structuredClone(finding);
  return isOver && !told ? [{ ...news, state: 'opened', resolved_at: null }, news] : [news];
}
