import { structuredPatch } from 'diff';
import { stringify } from 'yaml';

const SET_BY_THE_SERVER = { id: undefined, created_at: undefined, has_api_key: undefined };

/** Between what is stored and what a file declares. Empty when the two are the same. */
export function declarationDiff(current: object | undefined, wanted: object): string[] {
  const text = (declared: object | undefined) =>
    declared ? stringify({ ...declared, ...SET_BY_THE_SERVER }, { sortMapEntries: true, lineWidth: 0 }) : '';
  return structuredPatch('', '', text(current), text(wanted)).hunks.flatMap(({ lines }, index) =>
    index > 0 ? ['...', ...lines] : lines,
  );
}
