import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Claim } from '../checks/checker';

export interface Patch {
  /** Compiled, and below dist/. */
  file: string;
  find: RegExp;
  replacement: string;
}

interface Defence {
  summary: string;
  /** What must fail without it. */
  keeps: Claim;
  patch: Patch;
}

/** Puts `body` in the place of a method, which stays within its reach as `this.original`. */
const around = (file: string, method: string, body: string): Patch => ({
  file,
  find: new RegExp(`^    (async )?${method}\\(`, 'gm'),
  replacement: `    ${method}(...values) { ${body} }\n    $1original(`,
});

/** The product has no switch for any of these. They are cut from its code as a service loads it. */
export const DEFENCES = {
  confirmation: {
    summary: "PostgreSQL's confirmation that the winner's grant is still unspent",
    keeps: 'no grant is allowed twice',
    patch: {
      file: 'apps/approvals/src/admission/grants.js',
      find: / AND state = 'approved'/g,
      replacement: '',
    },
  },
  acknowledgement: {
    summary: "waiting for JetStream's acknowledgement",
    keeps: 'every allow is in the chain',
    patch: around(
      'libs/bus/src/record-stream.js',
      'append',
      'this.original(...values).catch(() => {}); return Promise.resolve();',
    ),
  },
  'revision-read': {
    summary: 'reading the key and its revision for every call; they are kept for a second instead',
    keeps: 'an edit binds the next call',
    patch: around(
      'libs/configuration/src/key-reader.js',
      'authenticate',
      `const kept = (this.keptKeys ??= new Map()), name = values.join();
         if (!kept.has(name)) {
           kept.set(name, this.original(...values));
           setTimeout(() => kept.delete(name), 1000);
         }
         return kept.get(name);`,
    ),
  },
  'known-ids': {
    summary: "audit's dropping of the events that it has already stored",
    keeps: 'nothing is in the chain twice',
    patch: {
      file: 'apps/audit/src/ingest/known-events.js',
      find: /^async function withoutKnown\(manager, events.*\{$/gm,
      replacement: '$& return events;',
    },
  },
} satisfies Record<string, Defence>;

export type DefenceName = keyof typeof DEFENCES;

export const pathOf = ({ file }: Patch): string => join(__dirname, '../..', file);

export function patched(patch: Patch, code: string): string {
  const places = code.match(patch.find)?.length ?? 0;
  if (places !== 1)
    throw new Error(
      `the patch for ${patch.file} no longer applies: ${patch.find} is in ${places} places, not 1`,
    );
  return code.replace(patch.find, patch.replacement);
}

/** The environment in which Node runs a service without the defence. Throws if its patch no longer applies. */
export function environmentWithout(name: DefenceName): NodeJS.ProcessEnv {
  const { patch } = DEFENCES[name];
  patched(patch, readFileSync(pathOf(patch), 'utf8'));
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'hook.js'))}`, CHAOS_WITHOUT: name };
}
