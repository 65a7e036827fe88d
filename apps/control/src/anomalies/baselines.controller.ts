import { Controller } from '@nestjs/common';
import {
  type CountsImport,
  countsImportSchema,
  type ImportReceipt,
  importReceiptSchema,
  type AnomalyStatus,
  anomalyStatusSchema,
  type PathGraph,
  pathGraphSchema,
  type PathQuery,
  pathQuerySchema,
  type Week,
  type WeekQuery,
  weekQuerySchema,
  weekSchema,
} from '@toolwarden/contracts';
import { Route, ValidQuery } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
import { DocumentBody, LARGE_BODY } from '../documents/document-body';
import { ServiceClient } from '../service-client';
import { ANOMALIES } from './findings.controller';

@Controller()
export class BaselinesController {
  constructor(private readonly services: ServiceClient) {}

  @Route({
    method: 'GET',
    path: `${ANOMALIES}/status`,
    caller: 'viewer',
    summary: 'Read what is still being learned, and how far calls have been checked',
    response: anomalyStatusSchema,
  })
  status(@Acting() actor: Actor): Promise<AnomalyStatus> {
    return this.services.ask('internal.baselines.status', actor, {});
  }

  @Route({
    method: 'GET',
    path: `${ANOMALIES}/week`,
    caller: 'viewer',
    summary: 'Read a week of a tool: counts beside the expected band',
    query: weekQuerySchema,
    response: weekSchema,
  })
  week(@Acting() actor: Actor, @ValidQuery() query: WeekQuery): Promise<Week> {
    return this.services.ask('internal.baselines.week', actor, { query });
  }

  @Route({
    method: 'GET',
    path: `${ANOMALIES}/paths`,
    caller: 'viewer',
    summary: 'Read the steps that runs take from tool to tool, with the new ones marked',
    query: pathQuerySchema,
    response: pathGraphSchema,
  })
  paths(@Acting() actor: Actor, @ValidQuery() query: PathQuery): Promise<PathGraph> {
    return this.services.ask('internal.baselines.paths', actor, { query });
  }

  @Route({
    method: 'POST',
    path: `${ANOMALIES}/import`,
    caller: 'developer',
    summary: 'Seed baselines from past counts',
    body: countsImportSchema,
    ...LARGE_BODY,
    response: importReceiptSchema,
  })
  import(@Acting() actor: Actor, @DocumentBody() counts: CountsImport): Promise<ImportReceipt> {
    return this.services.ask('internal.baselines.import', actor, { import: counts });
  }
}
