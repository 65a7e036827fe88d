import type { Tool } from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import { type Dispatch, dispatchRequestSchema, type JsonObject, validate } from '@toolwarden/contracts';
import { Grants } from '../callers/grants';
import type { ActionEntry } from '../directory/directory';
import { Dispatcher } from '../operations/dispatcher';
import type { Fields } from '../upstreams/audience';
import { portableName, splitName } from '../upstreams/names';
import type { Exchange, Visit } from './exchange';
import { ResultGuard } from './result-guard';
import { listedName, Shelves } from './shelves';
import { Stop } from './stops';

const OPERATION_ID = {
  type: 'string',
  description:
    'A name of your choice for this effect. A repeat with the same one returns the first result, and does nothing again.',
};
const ARTIFACT = { type: 'string', description: 'The digest of the uploaded artifact to send: sha256:…' };

const requestSchema = dispatchRequestSchema.partial({ operation_id: true });

function asTool({ description, input_schema, request, idempotent }: ActionEntry, name: string): Tool {
  const { properties, required = [] } = input_schema as Tool['inputSchema'];
  return {
    name,
    description,
    inputSchema: {
      ...input_schema,
      type: 'object',
      properties: {
        ...properties,
        ...(request.artifact && { artifact: ARTIFACT }),
        operation_id: OPERATION_ID,
      },
      required: request.artifact ? [...required, 'artifact'] : required,
    },
    annotations: { idempotentHint: idempotent, openWorldHint: true },
  };
}

/** Offers the workspace's actions as tools. */
@Injectable()
export class ActionTools {
  constructor(
    private readonly shelves: Shelves,
    private readonly grants: Grants,
    private readonly dispatcher: Dispatcher,
    private readonly guard: ResultGuard,
  ) {}

  async offered(visit: Visit): Promise<{ tool_name: string; tool: Tool }[]> {
    return (await this.shelves.actions(visit)).map((action) => ({
      tool_name: action.name,
      tool: asTool(action, listedName(visit, ...splitName(action.name))),
    }));
  }

  async find(visit: Visit, listed: string): Promise<string | undefined> {
    const isMeant = (name: string) =>
      [name, name.replace('.', '__'), portableName(...splitName(name))].includes(listed);
    return (await this.shelves.actions(visit)).map(({ name }) => name).find(isMeant);
  }

  async call(
    { caller, context }: Exchange,
    action: string,
    { operation_id: named, artifact, ...given }: JsonObject,
  ): Promise<Fields> {
    caller.span.updateName(`tools/call ${action}`).setAttribute('gen_ai.tool.name', action);
    const request = validate(requestSchema, { action, arguments: given, artifact, operation_id: named });
    const operation_id = request.operation_id ?? (await this.dispatcher.nameFor(caller, request));
    const isHeld = ({ state }: Dispatch) => state === 'pending_approval';
    const dispatch = await this.grants.obtain(
      caller,
      context.signal,
      (approval_id) => this.dispatcher.run(caller, { ...request, operation_id, approval_id }),
      (attempt) => isHeld(attempt) && attempt.approval,
    );
    if (isHeld(dispatch) || dispatch.state === 'denied') throw Stop.because(isHeld(dispatch), dispatch);
    const ran = { tool_name: action, decision_id: dispatch.decision_id ?? undefined };
    const told = { ...dispatch, result: await this.guard.data(caller, ran, dispatch.result) };
    const content = [{ type: 'text', text: JSON.stringify(told) }];
    return { content, structuredContent: told, isError: dispatch.state !== 'succeeded' };
  }
}
