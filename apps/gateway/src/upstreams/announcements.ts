import { setTimeout as pause } from 'node:timers/promises';
import { HttpTransport } from './http-transport';
import type { Link } from './link';

const OPENING_WAIT_MS = 250;
const SHORTEST_STREAM_MS = 1_000;
const EVERY_LIST = { toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true };

const subscribed = new WeakSet<Link>();

/** Opens the stream on which a server speaks unasked, as of changes to its lists, unless it is open. */
export async function keepListening(link: Link, onEnd?: () => void): Promise<void> {
  if (subscribed.has(link)) return;
  subscribed.add(link);
  const since = performance.now();
  const opening = new Promise<void>((onOpen) => {
    void listen(link, onOpen)
      .catch(() => true)
      .then((hasStream) => {
        onOpen();
        if (!hasStream) return;
        subscribed.delete(link);
        if (performance.now() - since > SHORTEST_STREAM_MS) onEnd?.();
      });
  });
  // Some servers send the stream's headers only with its first message.
  await Promise.race([opening, pause(OPENING_WAIT_MS)]);
}

/** Lasts as long as the stream. False if there is none to ask for. */
async function listen({ client, wire: { transport }, isModern }: Link, onOpen: () => void): Promise<boolean> {
  if (!isModern) return transport instanceof HttpTransport && transport.listen(onOpen);
  const { tools, prompts, resources } = client.getServerCapabilities() ?? {};
  if (![tools, prompts, resources].some((list) => list?.listChanged)) return false;
  const { closed } = await client.listen(EVERY_LIST);
  onOpen();
  await closed;
  return true;
}
