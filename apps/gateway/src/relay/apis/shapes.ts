import { isJsonObject, type Json, type JsonObject } from '@toolwarden/contracts';

/** A request or a reply is not as its API says, where a tool or a call could hide. */
export class Misshapen extends Error {}

export function objectsIn(owner: JsonObject | undefined, field: string): JsonObject[] {
  const value = owner?.[field] ?? [];
  if (Array.isArray(value) && value.every(isJsonObject)) return value;
  throw new Misshapen(`${field} must be a list of objects`);
}

export const asObject = (value: Json | undefined): JsonObject | undefined =>
  isJsonObject(value) ? value : undefined;

export const asText = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

export const asCount = (value: Json | undefined): number =>
  typeof value === 'number' && value > 0 ? value : 0;
