import type { Effect } from '@toolwarden/contracts';

/** One thing that a call does. Each walks a policy's rules by itself. */
export interface Action {
  /** `call` stands for a whole call that was not taken apart. */
  kind: 'command' | 'statement' | 'url' | 'path' | 'call';
  /** For a command, its words joined by single spaces, as a rule must match them to allow it. */
  text: string;
  /** Other spellings of a command, such as without `sudo` or a path. They can stop it, but never allow it. */
  aliases?: string[];
  /** `text` may not be what runs, as under a changed `PATH`, so no `command_glob` allows it. */
  isDisguised?: true;
  /** It stands for the part of the text that was too much to read, which may do anything. */
  isUnread?: true;
  effects: Effect[];
  /** As `hostOf` gives it. Null when the action goes to some host that the text does not tell. */
  host?: string | null;
}
