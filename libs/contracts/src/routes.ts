import type { z } from 'zod';
import { catchUpSchema, findingEventSchema } from './anomalies';
import { approvalPollQuerySchema, approvalStatusSchema, callbackSchema } from './approvals';
import { callSchema } from './call';
import { decisionSchema } from './decision';
import { artifactSchema, dispatchRequestSchema, dispatchSchema } from './dispatches';
import { hookQuerySchema } from './hooks';
import { LIMITS } from './limits';
import { mcpQuerySchema } from './mcp-servers';
import { outcomeReceiptSchema, outcomeSchema } from './outcome';
import { pageSchema } from './page';
import { planSchema, planVerdictSchema } from './plan';
import { type Role, ROLES } from './workspaces';

/** A role stands for that role and those above it. A `webhook` signs its request instead of sending a token. */
export type Caller = 'anyone' | 'agent' | 'relay' | 'webhook' | 'operator' | Role;

export interface RouteSpec {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  caller: Caller;
  summary: string;
  /** On success; 200 by default. */
  status?: number;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The most that the door reads, if that is not its default. */
  bodyBytes?: number;
  /** Its handler admits the sender and reads the body, to stream it or to refuse in another shape. */
  takesOwnBody?: true;
  response?: z.ZodType;
  /** Refuses a stale `If-Match`. */
  conditional?: true;
  /** The console's cookie does not open it. */
  bearerOnly?: true;
  /** A GET that needs the same care against forgery as a POST. */
  startsWork?: true;
}

export const takesCookie = ({ caller, bearerOnly }: RouteSpec): boolean =>
  !bearerOnly && ROLES.some((role) => role === caller);

const MCP_PATH = '/api/v1/firewall/mcp';

/** Here rather than in `gateway`, because `control` publishes both doors' OpenAPI description. */
export const AGENT_ROUTES = {
  evaluate: {
    method: 'POST',
    path: '/api/v1/firewall/evaluate',
    caller: 'agent',
    summary: 'Decide a tool call',
    body: callSchema,
    response: decisionSchema,
  },
  plan: {
    method: 'POST',
    path: '/api/v1/firewall/evaluate_plan',
    caller: 'agent',
    summary: 'Decide several calls in order, and hold or spend nothing',
    body: planSchema,
    response: planVerdictSchema,
  },
  outcome: {
    method: 'POST',
    path: '/api/v1/firewall/outcomes',
    caller: 'agent',
    summary: 'Report what came of a call',
    body: outcomeSchema,
    response: outcomeReceiptSchema,
  },
  approval: {
    method: 'GET',
    path: '/api/v1/firewall/approvals/:id',
    caller: 'agent',
    summary: "Read or wait for one of the subject's own approvals; a relay key is enough",
    query: approvalPollQuerySchema,
    response: approvalStatusSchema,
  },
  callback: {
    method: 'POST',
    path: '/api/v1/firewall/approvals/:id/callback',
    caller: 'webhook',
    summary: 'Approve or reject, from the receiver of a webhook',
    body: callbackSchema,
    bodyBytes: LIMITS.callbackBytes,
    response: approvalStatusSchema,
  },
  anomalies: {
    method: 'GET',
    path: '/api/v1/firewall/anomalies',
    caller: 'agent',
    summary: 'Catch up on anomaly events, oldest first; a watch key is enough',
    query: catchUpSchema,
    response: pageSchema(findingEventSchema),
  },
  hook: {
    method: 'POST',
    path: '/api/v1/firewall/hooks/:client',
    caller: 'agent',
    summary: "Answer a coding agent's hook in its own format; an error too is a refusal, with status 200",
    query: hookQuerySchema,
    takesOwnBody: true,
  },
  mcp: {
    method: 'POST',
    path: MCP_PATH,
    caller: 'agent',
    summary: 'Send an MCP message, in either generation of the protocol',
    query: mcpQuerySchema,
  },
  mcpStream: {
    method: 'GET',
    path: MCP_PATH,
    caller: 'agent',
    summary: "Listen for changes to an MCP session's lists",
    query: mcpQuerySchema,
  },
  mcpEnd: {
    method: 'DELETE',
    path: MCP_PATH,
    caller: 'agent',
    summary: 'End an MCP session, and its sessions with upstream servers',
    status: 204,
    query: mcpQuerySchema,
  },
  upload: {
    method: 'POST',
    path: '/api/v1/firewall/artifacts',
    caller: 'agent',
    summary: 'Store the bytes of the body for an operation, and learn their digest',
    status: 201,
    takesOwnBody: true,
    response: artifactSchema,
  },
  operate: {
    method: 'POST',
    path: '/api/v1/firewall/operations',
    caller: 'agent',
    summary: 'Have the gateway run an action, once',
    body: dispatchRequestSchema,
    response: dispatchSchema,
  },
  operation: {
    method: 'GET',
    path: '/api/v1/firewall/operations/:id',
    caller: 'agent',
    summary: "Read one of the subject's own operations, by its operation_id",
    response: dispatchSchema,
  },
} as const satisfies Record<string, RouteSpec>;
