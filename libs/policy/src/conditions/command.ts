import type { Action } from '@toolwarden/effects';
import { Doubt, type Truth } from './doubt';
import { compileGlob } from './glob';

const DISGUISED = new Doubt('the command matches, but another program or more than this may run');

/** A match that is not sure is doubt, so it hides nothing from a deny or a hold, and borrows no allow. */
export function compileCommandGlob(glob: string): (action: Action) => Truth {
  const whole = compileGlob(glob);
  const bare = glob.endsWith(' *') ? compileGlob(glob.slice(0, -2)) : undefined;
  const matches = (text: string) => whole(text) || (bare?.(text) ?? false);
  return ({ kind, text, aliases, isDisguised, effects }) => {
    if (kind !== 'command') return false;
    if (matches(text)) return isDisguised || effects.includes('opaque') ? DISGUISED : true;
    return aliases?.some(matches) ? DISGUISED : false;
  };
}
