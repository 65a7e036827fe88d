import type { JsonObject } from '@toolwarden/contracts';
import { writeJson } from '../../../exact-json';
import { FLAWS, type ProposedCall, type Umpire } from '../model-api';
import { asText, objectsIn } from '../shapes';

const HARMLESS =
  /^(?:text|thinking|redacted_thinking|compaction|fallback|container_upload|mcp_tool_listing|\w+_tool_result)$/;
const RUN_BY_PROVIDER = ['server_tool_use', 'mcp_tool_use'];

/** Judges the blocks of one message, in order. */
export class BlockJudge {
  messageId = '';
  private readonly refused = new Map<string, string>();
  private hasReleased = false;

  constructor(private readonly umpire: Umpire) {}

  /** A block of a type that we do not know may be a call. */
  mustSee({ type, tool_use_id }: JsonObject): boolean {
    return !HARMLESS.test(asText(type)) || this.refused.has(asText(tool_use_id));
  }

  /** Gives what stands in its place, or undefined if it goes as it came. `input` is JSON text. */
  async judge(block: JsonObject, input: string, flaw?: string): Promise<JsonObject | undefined> {
    // A result without its call would make the next turn invalid.
    const ofRefused = this.refused.get(asText(block.tool_use_id));
    if (ofRefused) return { type: 'text', text: ofRefused };

    const call = proposedBy(block, input, flaw);
    const { notice, redacted } = await this.umpire.judge(call);
    if (!notice) {
      this.hasReleased ||= block.type === 'tool_use';
      return redacted && { ...block, input: redacted };
    }
    if (call.id) this.refused.set(call.id, notice);
    const answer = { type: 'tool_result', tool_use_id: call.id, content: notice, is_error: true };
    if (block.type === 'tool_use') this.umpire.owe(this.messageId, answer);
    return { type: 'text', text: notice };
  }

  /** Changes the message in place, and says whether it did. */
  async filter(message: JsonObject): Promise<boolean> {
    this.messageId = asText(message.id);
    const content = objectsIn(message, 'content');
    let isChanged = false;
    for (const [index, block] of content.entries()) {
      const standIn = this.mustSee(block) && (await this.judge(block, writeJson(block.input ?? {})));
      if (standIn) [content[index], isChanged] = [standIn, true];
    }
    // It shows the start of a call that was cut off.
    if (objectsIn(message, 'incomplete_content').some((block) => this.mustSee(block)))
      [message.incomplete_content, isChanged] = [[], true];
    return this.correctStop(message) || isChanged;
  }

  /** Whether it had to. */
  correctStop(owner: JsonObject | undefined): boolean {
    if (owner?.stop_reason !== 'tool_use' || this.hasReleased || this.refused.size === 0) return false;
    owner.stop_reason = 'end_turn';
    return true;
  }
}

function proposedBy(block: JsonObject, input: string, flaw: string | undefined): ProposedCall {
  const type = asText(block.type);
  const hasRun = RUN_BY_PROVIDER.includes(type);
  const group = asText(block.server_name ?? block.toolset_name);
  const call = {
    id: asText(block.id),
    tool_name: (group && `${group}.`) + asText(block.name),
    arguments: input,
  };
  if (hasRun || type === 'tool_use') return { ...call, hasRun, flaw };
  return { ...call, tool_name: call.tool_name || type, flaw: FLAWS.unknown };
}
