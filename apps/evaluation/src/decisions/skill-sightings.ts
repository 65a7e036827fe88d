import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import { logFailure, type Span, traceHeaders } from '@toolwarden/telemetry';
import { LRUCache } from 'lru-cache';

/** Tells `control` of skills first seen in traffic. No decision waits for it, or depends on it. */
@Injectable()
export class SkillSightings {
  private readonly told = new LRUCache<string, true>({ max: 10_000, ttl: 5_000 });

  constructor(private readonly bus: Bus) {}

  note(workspace_id: string, name: string, span: Span): void {
    const sighting = `${workspace_id} ${name}`;
    if (this.told.has(sighting)) return;
    this.told.set(sighting, true);
    this.bus
      .ask('internal.skills.sighted', { workspace_id, name }, traceHeaders(span))
      .catch((err: unknown) => logFailure('skill', 'warn', { err }, 'could not register a new skill yet'));
  }
}
