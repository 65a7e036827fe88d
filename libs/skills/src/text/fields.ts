import { type FieldPath, LIMITS } from '@toolwarden/contracts';

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Every text in a parsed document, with what holds it. The names of fields come too, with no holder. */
export function* textsIn(value: unknown, path: FieldPath = []): Generator<[string, FieldPath, object?]> {
  if (!isNested(value) || path.length > LIMITS.nestingDepth) return;
  for (const [name, inner] of Object.entries(value)) {
    const innerPath = [...path, Array.isArray(value) ? Number(name) : name];
    if (!Array.isArray(value)) yield [name, innerPath];
    if (typeof inner === 'string') yield [inner, innerPath, value];
    else yield* textsIn(inner, innerPath);
  }
}

/** Whether `textsIn` would leave something out. */
export function isTooDeep(value: unknown, depth = 0): boolean {
  if (!isNested(value)) return false;
  return depth > LIMITS.nestingDepth || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}
