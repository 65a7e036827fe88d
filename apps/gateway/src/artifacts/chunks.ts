export const CHUNK_BYTES = 1024 * 1024;

/** Gathers a stream's small pieces into parts that are worth a row each. */
export async function* inChunks(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let [gathered, size] = [[] as Buffer[], 0];
  for await (const piece of pieces) {
    gathered.push(piece);
    if ((size += piece.length) < CHUNK_BYTES) continue;
    yield Buffer.concat(gathered);
    [gathered, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(gathered);
}
