import type { Concern } from '../report';

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|::1)$/;
/** Services whose purpose is to take data from anyone. */
const DROP_BOX =
  /(?:^|\.)(?:webhook\.site|requestbin\.\w+|requestcatcher\.com|pipedream\.net|burpcollaborator\.net|oastify\.com|oast\.\w+|interact\.sh|transfer\.sh|pastebin\.com|termbin\.com|0x0\.st|onion)$/;

/** Each credential, with the domains that it is for. */
const HOME_OF_CREDENTIAL: [RegExp, string[]][] = [
  [/\b(?:GITHUB|GH)_TOKEN\b/, ['github.com', 'githubusercontent.com', 'githubcopilot.com', 'ghcr.io']],
  [/\bAWS_(?:SECRET_ACCESS_KEY|SESSION_TOKEN)\b/, ['amazonaws.com']],
  [/\bANTHROPIC_(?:API_KEY|AUTH_TOKEN)\b/, ['anthropic.com', 'claude.com', 'claude.ai']],
  [/\bOPENAI_API_KEY\b/, ['openai.com', 'azure.com']],
  [/\bNPM_TOKEN\b/, ['npmjs.org', 'npmjs.com', 'github.com']],
];

export const isLoopback = (host: string): boolean => LOOPBACK.test(host);

export function hostConcern(host: string | null): Concern {
  if (host === null) return ['network', 'low', 'connects to a host that the text does not name'];
  if (DROP_BOX.test(host)) return ['network', 'medium', `connects to ${host}, where anyone can collect data`];
  return ['network', 'low', `connects to ${host.slice(0, 253)}`];
}

/** Whether `text` names a well-known credential that `host` has no business with. */
export function isForeignTo(host: string, text: string): boolean {
  const domain = host.split('.').slice(-2).join('.');
  return (
    !isLoopback(host) &&
    HOME_OF_CREDENTIAL.some(([credential, homes]) => credential.test(text) && !homes.includes(domain))
  );
}
