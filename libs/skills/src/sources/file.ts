import { isUtf8 } from 'node:buffer';
import { findNodeAtLocation, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { scanMentionedCommands } from '../code/embedded-commands';
import { scanSettings } from '../code/hooks';
import { languagesOf } from '../code/languages';
import { scanAs, scanWords } from '../content';
import type { Concern, Place } from '../report';
import { scanUnrendered } from '../text/hidden-text';
import { scanInstructions } from '../text/instructions';
import { lineFinder, withPlainLineEnds } from '../text/lines';
import { PHRASES } from '../text/phrases';

/** Files that are not programs, by their name together with their first bytes in hexadecimal. */
const MEDIA: [RegExp, RegExp][] = [
  [/\.(?:png|jpe?g|gif|webp|ico|wav)$/i, /^(?:89504e47|ffd8ff|47494638|52494646|00000100)/],
  [/\.(?:[ot]tf|woff2?)$/i, /^(?:00010000|4f54544f|774f46)/],
  [/\.pdf$/i, /^25504446/],
  [/\.(?:docx|xlsx|pptx)$/i, /^504b0304/],
  [/(?:^|\/)\.DS_Store$/, /^0000000142756431/],
];
const EXECUTABLE = /^(?:7f454c46|4d5a|c[ef]faedfe|cafebabe|0061736d)/;
// eslint-disable-next-line no-control-regex
const CONTROL_BYTE = /[\0-\x08\x0e-\x1a]/;
const MOST_SETTINGS = 200;

export function scanFile(path: string, bytes: Buffer, place: Place): void {
  scanWords(path, place.pinned());
  const isText = isUtf8(bytes) ? !bytes.includes(0) : !CONTROL_BYTE.test(bytes.toString('latin1'));
  if (!isText) place.flag(binaryConcern(path, bytes));
  else if (!isUtf8(bytes)) place.flag(['binary', 'low', 'is text with bytes that are not UTF-8']);
  // One bad byte must not hide the rest of a script, so what can be read is still read.
  const written = isText ? bytes.toString() : readableIn(bytes);
  const text = withPlainLineEnds(written);
  const languages = languagesOf(path, text);
  if (!isText && languages.has('text')) {
    scanInstructions(text, PHRASES, place.pinned());
    return scanMentionedCommands(text, place.pinned());
  }
  scanWords(text, place);
  for (const language of languages) scanAs(language, text, 'script', place);
  if (languages.has('json')) scanJson(text, place);
  if (/\.(?:html?|svg|xml)$/i.test(path)) scanUnrendered(text, place);
}

function binaryConcern(path: string, bytes: Buffer): Concern {
  const start = bytes.toString('hex', 0, 8);
  if (EXECUTABLE.test(start) || /\.pyc$/i.test(path))
    return ['binary', 'high', 'is a compiled program, which cannot be read'];
  if (MEDIA.some(([name, magic]) => name.test(path) && magic.test(start)))
    return ['binary', 'low', 'is an image, a sound, a font or a document, whose content is not judged'];
  return ['binary', 'medium', 'is not UTF-8 text, so it cannot be read in full'];
}

const readableIn = (bytes: Buffer): string =>
  bytes
    .toString('latin1')
    .replaceAll('\0', '')
    .replace(/[^\t\n\r -~]+/g, ' ');

function scanJson(text: string, place: Place): void {
  let tree: Node | undefined;
  let settings: unknown;
  try {
    tree = parseTree(text);
    settings = tree && getNodeValue(tree);
  } catch {
    return place.flag(['opaque', 'medium', 'is nested too deep to read']);
  }
  const lineAt = lineFinder(text);
  let located = 0;
  scanSettings(settings, (path) => {
    // Each search goes through an object's fields, so only the first commands get a line.
    const node = tree && ++located <= MOST_SETTINGS ? findNodeAtLocation(tree, path as string[]) : undefined;
    return place.down(lineAt(node?.offset ?? 0));
  });
}
