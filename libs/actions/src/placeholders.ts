/** `{{name}}` stands for the argument of that name. */
export const PLACEHOLDER = /\{\{\s*([\w-]+)\s*\}\}/g;

export function placeholdersIn(template: unknown): string[] {
  if (typeof template === 'string') return [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  return typeof template === 'object' && template ? Object.values(template).flatMap(placeholdersIn) : [];
}
