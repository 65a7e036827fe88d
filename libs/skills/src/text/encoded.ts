import type { Place } from '../report';
import { lineFinder } from './lines';

const ENCODINGS = [
  { pattern: /[A-Za-z\d+/]{24,65536}/g, encoding: 'base64' },
  { pattern: /(?:(?:\\x)?[\da-f]{2}){16,4096}/gi, encoding: 'hex' },
] as const;

const READS_AS_WORDS = /^(?=[^ ]* )[\t\n\r -~]+$/;

/** The texts that are written in base64 or hexadecimal. Hashes, keys and images decode to no words. */
export function* encodedTexts(text: string, place: Place): Generator<{ text: string; place: Place }> {
  const lineAt = lineFinder(text);
  for (const { pattern, encoding } of ENCODINGS) {
    for (const { 0: written, index } of text.matchAll(pattern)) {
      const bytes = Buffer.from(written.replaceAll('\\x', ''), encoding);
      // PowerShell's encoded commands are UTF-16.
      const decoded = bytes.toString('latin1').replaceAll('\0', '');
      if (READS_AS_WORDS.test(decoded)) yield { text: decoded, place: place.down(lineAt(index)).pinned() };
    }
  }
}
