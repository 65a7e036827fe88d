// These lean towards secrecy: a harmless value that is hidden costs a little work, and a secret that is shown costs more.
import { namesSecret, redactSecrets } from '@toolwarden/detectors';

const LONG_RUN = /[A-Za-z\d]{16,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const URL_WITH_PASSWORD = /:\/\/[^/\s]*@|:\/\/[^/\s:]*:(?!\d+(?:[/?]|$))\S*@/;
const NAMED_VALUE = /(?:^|[\s?&;,{"'])(?:-{0,2}([\w.-]{1,64})["']?\s?[=:]|--?([\w-]{1,64})\s)\s*(?=\S)/g;
const SETTING =
  /^(?:\d{1,5}|[A-Za-z_,.*-]{0,32}(?:-\d)?|(?:~|\.{0,2}|[A-Za-z]:)[\\/][\w .\\/:@-]*|https?:\/\/[\w.:/-]+)$/;

export const isSecretName = (name: string): boolean =>
  namesSecret(name) || /(?:^|[_-])(?:key|pat|dsn)$/i.test(name);

/** By its own look. */
export function looksSecret(text: string): boolean {
  const isOpaque = (run: string) =>
    /\d/.test(run) || (run.match(/[a-z][A-Z]/g)?.length ?? 0) > run.length / 5;
  return (
    redactSecrets(text) !== text ||
    URL_WITH_PASSWORD.test(text) ||
    (text.match(LONG_RUN) ?? []).some(isOpaque) ||
    [...text.matchAll(NAMED_VALUE)].some(([, name, flag = '']) => isSecretName(name ?? flag))
  );
}

/** A switch, a small number, a word, a path or a bare address, under a name that tells of no secret. */
export function isPlainSetting(name: string, value: string): boolean {
  return !isSecretName(name) && SETTING.test(value) && !looksSecret(value);
}
