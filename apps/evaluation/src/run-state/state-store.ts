import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Batcher } from '@toolwarden/batching';
import { Refusal } from '@toolwarden/contracts';
import { STATE_KEPT_MS } from '@toolwarden/policy';
import { Redis } from 'ioredis';
import { Draft, type StoredRun } from './draft';

const TRIES = 40;

// KEYS[1] is the state, and ARGV[1] what it was read as. Then come a value and a lifetime for each key.
const COMPARE_AND_SET = `
  if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
  for index, key in ipairs(KEYS) do
    local value = ARGV[2 * index]
    if value == '' then redis.call('DEL', key) else redis.call('SET', key, value, 'PX', ARGV[2 * index + 1]) end
  end
  return 1`;

interface Change {
  noteKeys: string[];
  apply(draft: Draft): unknown;
}

/** Run state in Redis. A replica's concurrent changes to one state share a turn, so only replicas can conflict. */
@Injectable()
export class StateStore {
  private readonly queues = new Map<
    string,
    { batcher: Batcher<Change, Map<Change, unknown>>; waiting: number }
  >();

  constructor(private readonly redis: Redis) {}

  /** `apply` is run again if another replica was quicker, so it must have no other effect. */
  async change<Result>(key: string, noteKeys: string[], apply: (draft: Draft) => Result): Promise<Result> {
    const queue = this.queues.get(key) ?? {
      batcher: new Batcher((changes) => this.commit(key, changes)),
      waiting: 0,
    };
    this.queues.set(key, queue);
    queue.waiting++;
    try {
      const change = { noteKeys, apply };
      return (await queue.batcher.add(change)).get(change) as Result;
    } finally {
      if (--queue.waiting === 0) this.queues.delete(key);
    }
  }

  async note<Note>(key: string): Promise<Note | undefined> {
    const text = await this.redis.get(key).catch(unreachable);
    return text === null ? undefined : (JSON.parse(text) as Note);
  }

  private async commit(key: string, changes: Change[]): Promise<Map<Change, unknown>> {
    const noteKeys = changes.flatMap((change) => change.noteKeys);
    for (let tried = 0; tried < TRIES; tried++) {
      const [stored, ...notes] = await this.redis.mget([key, ...noteKeys]).catch(unreachable);
      const run = JSON.parse(stored ?? '{"state":{}}') as StoredRun;
      const unchanged = JSON.stringify(run);
      const draft = new Draft(run, new Map(noteKeys.map((noteKey, index) => [noteKey, notes[index]])));
      const results = new Map(changes.map((change) => [change, change.apply(draft)]));
      if (draft.written.size === 0 && JSON.stringify(run) === unchanged) return results;

      // The nonce makes a change to the notes alone a conflict too.
      const keys = [key, ...draft.written.keys()];
      const values = [
        JSON.stringify({ ...run, nonce: randomUUID() }),
        STATE_KEPT_MS,
        ...[...draft.written.values()].flat(),
      ];
      if (
        await this.redis
          .eval(COMPARE_AND_SET, keys.length, [...keys, stored ?? '', ...values.map(String)])
          .catch(unreachable)
      )
        return results;
      if (tried > 0) await setTimeout(Math.random() * tried);
    }
    throw new Refusal('unavailable', "too many calls are changing this run's state at once");
  }
}

function unreachable(cause: unknown): never {
  throw new Refusal('unavailable', "the run's state cannot be had: Redis does not answer", { cause });
}
