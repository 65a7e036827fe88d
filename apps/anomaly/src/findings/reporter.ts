import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Incident, newsOf, resolve } from '@toolwarden/anomalies';
import { cloudEvent } from '@toolwarden/bus';
import type { Finding, FindingEvent } from '@toolwarden/contracts';
import { storedKey } from '../memory/stored-key';
import type { WorkspaceWatch } from '../memory/workspace-watch';
import { SnoozeStore } from '../snoozes/snooze-store';
import { Couriers } from './couriers';
import { lastSequence } from './feed';

const SEQUENCE_DIGITS = 15;

const SAVE_FINDINGS = `
  INSERT INTO findings (workspace_id, id, kind, severity, tool_name, open_key, ends_at, incident)
  SELECT $1, * FROM unnest($2::uuid[], $3::text[], $4::text[], $5::text[], $6::text[], $7::timestamptz[], $8::text[])
  ON CONFLICT (id) DO UPDATE SET severity = excluded.severity, tool_name = excluded.tool_name,
    open_key = excluded.open_key, ends_at = excluded.ends_at, incident = excluded.incident, changed_at = now()`;

const SAVE_EVENTS = `
  INSERT INTO finding_events (workspace_id, at, sequence, id, event)
  SELECT $1, $2, * FROM unnest($3::bigint[], $4::uuid[], $5::text[])`;

/** Turns signs into findings, and their changes into events. Each method gives whether there is anything to send. */
@Injectable()
export class Reporter {
  constructor(
    private readonly snoozes: SnoozeStore,
    private readonly couriers: Couriers,
  ) {}

  async report(watch: WorkspaceWatch): Promise<boolean> {
    const { casebook, detectors, manager, workspaceId: workspace_id } = watch;
    await casebook.enter(detectors.signs.splice(0));
    const hasEvents = await this.tell(watch, [...casebook.changed]);

    const halts = [...casebook.halts].map(([run, reason]) => ({ workspace_id, run, reason }));
    await this.couriers.halts.add(manager, halts);
    return hasEvents || halts.length > 0;
  }

  async resolveLapsed(watch: WorkspaceWatch, now: number, most: number): Promise<boolean> {
    const lapsed = await watch.casebook.lapsed(now, most);
    return this.tell(
      watch,
      lapsed.map((incident) => resolve(incident)),
    );
  }

  private async tell(watch: WorkspaceWatch, changed: Incident[]): Promise<boolean> {
    if (changed.length === 0) return false;
    const { manager, workspaceId: workspace_id } = watch;
    const isSnoozed = await this.snoozes.inForce(manager, workspace_id);
    const news = changed.flatMap((incident) => newsOf(incident, isSnoozed(incident.finding)));
    await saveFindings(watch, changed);
    if (news.length === 0) return false;

    const notices = (await saveEvents(watch, news)).map((event) => ({ workspace_id, event }));
    await this.couriers.announcements.add(manager, notices);
    await this.couriers.notices.add(manager, notices);
    return true;
  }
}

async function saveFindings({ manager, workspaceId }: WorkspaceWatch, changed: Incident[]): Promise<void> {
  const whileOpen = (read: (incident: Incident) => unknown) =>
    changed.map((incident) => (incident.finding.state === 'resolved' ? null : read(incident)));
  await manager.query(SAVE_FINDINGS, [
    workspaceId,
    changed.map(({ finding }) => finding.finding_id),
    changed.map(({ finding }) => finding.kind),
    changed.map(({ finding }) => finding.severity),
    changed.map(({ finding }) => finding.tool_name),
    whileOpen(({ key }) => storedKey(key)),
    whileOpen(({ endsAt }) => new Date(endsAt)),
    changed.map((incident) => JSON.stringify(incident)),
  ]);
}

async function saveEvents(
  { manager, workspaceId }: WorkspaceWatch,
  news: Finding[],
): Promise<FindingEvent[]> {
  const last = await lastSequence(manager, workspaceId);
  const at = new Date().toISOString();
  const events = news.map((data, index) => ({
    ...cloudEvent({
      id: randomUUID(),
      workspaceId,
      topic: `anomaly.${data.kind}`,
      about: data.finding_id,
      at,
      data,
    }),
    sequence: String(last + index + 1).padStart(SEQUENCE_DIGITS, '0'),
  }));
  await manager.query(SAVE_EVENTS, [
    workspaceId,
    at,
    events.map(({ sequence }) => sequence),
    events.map(({ id }) => id),
    events.map((event) => JSON.stringify(event)),
  ]);
  return events;
}
