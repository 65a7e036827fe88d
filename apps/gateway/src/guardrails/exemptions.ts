// The fields of a protocol that no model reads as text, and that a mask would break.
import type { Json, JsonObject } from '@toolwarden/contracts';

export type Exemption = (owner: JsonObject, name: string, value: Json) => boolean;

const OPAQUE_FIELD = /^(?:id|\w+_id|encrypted_\w+|\w*signature|fingerprint|file_data)$/;
const ACCESS_FIELD = /^(?:authorization|headers|server_url)$/;
// A provider refuses its own thoughts if a word of them has changed.
const SIGNED_TYPE = /^(?:thinking|redacted_thinking|reasoning(?:\.\w+)?|compaction|web_search_result)$/;

export const isOpaqueToModels: Exemption = ({ type, signature, encrypted_content }, name, value) => {
  if (type === 'mcp' && ACCESS_FIELD.test(name)) return true;
  if ((signature || encrypted_content) && typeof type === 'string' && SIGNED_TYPE.test(type)) return true;
  if (typeof value !== 'string') return false;
  if (name === 'data') return type !== 'text';
  if (name === 'result') return type === 'image_generation_call';
  return OPAQUE_FIELD.test(name) || (name.endsWith('url') && /^data:[^,]{0,200};base64,/.test(value));
};

export const isBinary: Exemption = ({ type }, name, value) =>
  typeof value === 'string' &&
  (name === 'blob' || (name === 'data' && (type === 'image' || type === 'audio')));
