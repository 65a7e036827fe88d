import { createScanner } from 'jsonc-parser';
import { HOOK_CLIENTS, type HookClient, speakerOf } from './clients';

/** What can still be told of an input that is cut short or is not strict JSON. */
export function skim(named: HookClient, bytes: Uint8Array): { client: HookClient; isAfter: boolean } {
  const events = eventsIn(new TextDecoder().decode(bytes));
  const client = speakerOf(named, events[0]);
  const isAfter = events.length > 0 && events.every((name) => HOOK_CLIENTS[client].after.includes(name));
  return { client, isAfter };
}

/** At the top level only, since the agent writes what lies below. */
function eventsIn(text: string): string[] {
  const scanner = createScanner(text, true);
  const events: string[] = [];
  let [depth, lastText] = [0, ''];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text.charAt(scanner.getTokenOffset());
    if ('{['.includes(first)) depth++;
    else if ('}]'.includes(first)) depth--;
    else if (first === ',') lastText = '';
    else if (first === '"' && depth === 1) {
      if (lastText === 'hook_event_name') events.push(scanner.getTokenValue());
      lastText = scanner.getTokenValue();
    }
  }
  return events;
}
