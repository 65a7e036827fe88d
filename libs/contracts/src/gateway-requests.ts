// What `gateway` and the other services ask of each other about servers, skills and operations.
import { z } from 'zod';
import { inWorkspaceSchema, oneByAdminSchema } from './approval-requests';
import { callSchema } from './call';
import type { Credential } from './credentials';
import { dispatchQuerySchema, dispatchSettlementSchema } from './dispatches';
import { idSchema, nameSchema } from './fields';
import { isJsonObject } from './json';
import { serverNameSchema, sightingSchema } from './mcp-servers';

/** What the gateway knows of a call that it will make itself. No agent can say these. */
export const vouchingSchema = z.object({
  withheld: z.string().optional().describe('Why the tool may not be called, whatever the policy says'),
  resumes: z.boolean().optional().describe('An unfinished run of the operation may be taken up again'),
  relayed: z.boolean().optional().describe('A model made or was offered it, and the agent may never see it'),
});
export type Vouching = z.infer<typeof vouchingSchema>;
export const VOUCHING_HEADER = 'toolwarden-vouching';

/** Asks which of these the key could use. The answer is a list of flags. */
export const offersSchema = z.object({
  run: callSchema.pick({ run_id: true, session_id: true }),
  offers: z.array(
    z.object({ tool_name: nameSchema, arguments: z.record(z.string(), z.string()).optional() }),
  ),
});
export type Offers = z.infer<typeof offersSchema>;

/** A sealed credential opens only for the resource and origin that it was given for. */
export const credentialPlaceSchema = inWorkspaceSchema.extend({
  id: idSchema,
  origin: z.string(),
});
export type CredentialPlace = z.infer<typeof credentialPlaceSchema>;

export const sealingSchema = credentialPlaceSchema.extend({ credential: z.custom<Credential>(isJsonObject) });

export const serverSightingSchema = inWorkspaceSchema.extend({
  name: serverNameSchema,
  revision: idSchema.nullable().describe('Of the settings that it was reached with; null for a stdio server'),
  sighting: sightingSchema,
});
export type ServerSighting = z.infer<typeof serverSightingSchema>;

export const serverProbeSchema = inWorkspaceSchema.extend({ name: serverNameSchema });

export const skillSightingSchema = inWorkspaceSchema.extend({ name: z.string() });

export const dispatchListSchema = inWorkspaceSchema.extend({ query: dispatchQuerySchema });
export const dispatchSettlingSchema = oneByAdminSchema.extend({ settlement: dispatchSettlementSchema });
