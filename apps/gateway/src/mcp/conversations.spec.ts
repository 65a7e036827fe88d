import { EventEmitter } from 'node:events';
import { LIMITS } from '@toolwarden/contracts';
import { Conversations } from './conversations';

test("a workspace's calls that wait for input are bounded, and one that ends makes room", async () => {
  const bus = new EventEmitter();
  const conversations = new Conversations({
    send: (address: string, message: object) => bus.emit(address, message),
    listen: (address: string, hear: () => void) => (bus.on(address, hear), () => bus.off(address, hear)),
  } as any);
  const exchangeOf = (workspace_id: string, inputResponses?: object): any => ({
    caller: { key: { workspace_id, subject: 'agent' } },
    query: {},
    request: { method: 'tools/call', params: { name: 'ask' } },
    capabilities: { elicitation: {} },
    context: { signal: new AbortController().signal, inputResponses },
  });
  const park = () =>
    conversations.hold(exchangeOf('noisy'), ({ ask }) => ask({ method: 'elicitation/create' } as any));
  const parked = await Promise.all(Array.from({ length: LIMITS.parkedCalls }, park));

  expect(() => conversations.refuseIfCrowded(exchangeOf('noisy'))).toThrow("wait for their clients' input");
  expect(() => conversations.refuseIfCrowded(exchangeOf('quiet'))).not.toThrow();

  const { inputRequests, requestState } = parked[0] as any;
  const answers = { [Object.keys(inputRequests)[0] as string]: { action: 'accept' } };
  expect(await conversations.resume(exchangeOf('noisy', answers), requestState)).toEqual({
    action: 'accept',
  });
  expect(() => conversations.refuseIfCrowded(exchangeOf('noisy'))).not.toThrow();
});
