import { createInterface } from 'node:readline/promises';
import { printable } from '@toolwarden/text';

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

export async function confirm(question: string): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => prompt.once('close', () => resolve('')));
  const answer = await Promise.race([
    prompt.question(`${printable(question)} [y/N] `).catch(() => ''),
    closed,
  ]);
  prompt.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
