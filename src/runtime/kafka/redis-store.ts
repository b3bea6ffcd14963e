import { Redis } from 'ioredis';
import { messageOf, NewsfoldError } from '../../schema/errors.js';
import { hash32 } from '../../schema/hash.js';
import { type Expectation, PAST_ASCII, type Range, type Store, type Writes } from '../store.js';

// A shard is one hash of values, and one sorted set of their keys. An empty string stands for "absent", which JSON never is.

/** What grows with the news lies under these, and is spread over shards by the next part of its key. All else is in shard 0. */
const SPREAD = /^view\/(?:story|article)\/[^/]+\//;
const SPREAD_PREFIXES = ['view/story/', 'view/article/'];
const SPREAD_SHARDS = 256;
const ALL_SHARDS = Array.from({ length: SPREAD_SHARDS + 1 }, (_, shard) => shard);
const MOVED_AT_ONCE = 500;
/** A server that stays silent for this long is left, for the address may lead to another by now. */
const SILENCE_MS = 5_000;

/** Takes a key, a value and the place of the shard in KEYS: first for the expectation, and then for each write. */
const WRITE = `
if ARGV[1] ~= '' and (redis.call('HGET', KEYS[tonumber(ARGV[3])], ARGV[1]) or '') ~= ARGV[2] then return 0 end
for i = 4, #ARGV, 3 do
  local values, order = KEYS[tonumber(ARGV[i + 2])], KEYS[ARGV[i + 2] + 1]
  if ARGV[i + 1] == '' then
    redis.call('HDEL', values, ARGV[i])
    redis.call('ZREM', order, ARGV[i])
  elseif redis.call('HSET', values, ARGV[i], ARGV[i + 1]) == 1 then
    redis.call('ZADD', order, 0, ARGV[i])
  end
end
return 1`;

const GET = `
local values = {}
for i = 1, #ARGV, 2 do values[(i + 1) / 2] = redis.call('HGET', KEYS[tonumber(ARGV[i + 1])], ARGV[i]) end
return values`;

const RANGE = `
local entries = {}
for s = 1, #KEYS, 2 do
  for _, key in ipairs(redis.call(ARGV[1], KEYS[s + 1], ARGV[2], ARGV[3], 'LIMIT', 0, ARGV[4])) do
    entries[#entries + 1] = {key, redis.call('HGET', KEYS[s], key)}
  end
end
return entries`;

/** Moves keys out of the shard that comes first in KEYS, unless another worker just has. */
const MOVE = `
for i = 1, #ARGV, 2 do
  local value = redis.call('HGET', KEYS[1], ARGV[i])
  if value then
    redis.call('HSET', KEYS[tonumber(ARGV[i + 1])], ARGV[i], value)
    redis.call('ZADD', KEYS[ARGV[i + 1] + 1], 0, ARGV[i])
    redis.call('HDEL', KEYS[1], ARGV[i])
  end
  redis.call('ZREM', KEYS[2], ARGV[i])
end`;

function shardOf(key: string): number {
  const [owner] = SPREAD.exec(key) ?? [];
  return owner ? 1 + (hash32(owner) % SPREAD_SHARDS) : 0;
}

function shardsUnder(prefix: string): number[] {
  const isWide = SPREAD_PREFIXES.some((spread) => spread.startsWith(prefix) || prefix.startsWith(spread));
  return isWide && !SPREAD.test(prefix) ? ALL_SHARDS : [shardOf(prefix)];
}

export class RedisStore implements Store {
  readonly #redis: Redis;
  readonly #host: string;
  #connectionError = 'not connected yet';
  #spreading?: Promise<void>;

  constructor(
    url: string,
    private readonly namespace: string,
  ) {
    this.#redis = new Redis(url, {
      // Callers are told at once that Redis is down, and no write is left waiting to land later.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      commandTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
      // After a failover the old primary keeps its connections, and refuses their writes.
      reconnectOnError: ({ message }) => message.includes('READONLY'),
      retryStrategy: () => 500,
    });
    this.#host = `${this.#redis.options.host}:${this.#redis.options.port}`;
    this.#redis.on('error', (error) => {
      this.#connectionError = error.message || String(Reflect.get(error, 'code'));
    });
  }

  /** Resolves once the first try to connect has ended, either way. */
  async settled(): Promise<void> {
    if (this.#redis.status === 'ready') return;
    await new Promise((resolve) => this.#redis.once('ready', resolve).once('close', resolve));
  }

  async get<V>(key: string): Promise<V | undefined> {
    return (await this.getMany<V>([key]))[0];
  }

  async getMany<V>(keys: readonly string[]): Promise<(V | undefined)[]> {
    return (await this.getJson(keys)).map((json) => (json === undefined ? undefined : JSON.parse(json)));
  }

  async getJson(keys: readonly string[]): Promise<(string | undefined)[]> {
    if (keys.length === 0) return [];
    await this.#spread();
    const values = await this.#script<(string | null)[]>(
      GET,
      keys.map((key) => [key]),
    );
    return values.map((json) => json ?? undefined);
  }

  async range<V>({ prefix, after, limit = -1, reverse }: Range): Promise<[string, V][]> {
    const [low, high] = [prefix, prefix + PAST_ASCII];
    const query = reverse
      ? ['ZREVRANGEBYLEX', `(${after !== undefined && after < high ? after : high}`, `[${low}`]
      : ['ZRANGEBYLEX', after !== undefined && after >= low ? `(${after}` : `[${low}`, `(${high}`];
    await this.#spread();
    const shards = shardsUnder(prefix);
    const names = shards.flatMap((shard) => this.#namesOf(shard));
    const entries = await this.#call<[string, string][]>('EVAL', [RANGE, names.length, ...names, ...query, limit]);
    if (shards.length > 1)
      entries.sort(([a], [b]) => (a < b === !reverse ? -1 : 1)).splice(limit < 0 ? entries.length : limit);
    return entries.map(([key, json]) => [key, JSON.parse(json)]);
  }

  async write(writes: Writes, expectation?: Expectation): Promise<boolean> {
    await this.#spread();
    const pairs = [[expectation?.key ?? '', expectation?.value], ...writes] as [string, unknown][];
    return (
      (await this.#script<number>(
        WRITE,
        pairs.map(([key, value]) => [key, JSON.stringify(value) ?? '']),
      )) === 1
    );
  }

  async clear(): Promise<void> {
    await this.#call(
      'UNLINK',
      ALL_SHARDS.flatMap((shard) => this.#namesOf(shard)),
    );
  }

  close(): void {
    this.#redis.disconnect();
  }

  #namesOf(shard: number): string[] {
    return ['values', 'order'].map((name) =>
      shard === 0 ? `${this.namespace}:${name}` : `${this.namespace}:${name}:${shard}`,
    );
  }

  /** Runs a script on rows that each start with a key, and adds to each row the place of its shard in KEYS. */
  #script<T>(script: string, rows: string[][]): Promise<T> {
    const places = new Map([[0, 1]]);
    const args = rows.flatMap((row) => {
      const shard = shardOf(row[0]);
      if (!places.has(shard)) places.set(shard, 2 * places.size + 1);
      return [...row, places.get(shard) as number];
    });
    const names = [...places.keys()].flatMap((shard) => this.#namesOf(shard));
    return this.#call('EVAL', [script, names.length, ...names, ...args]);
  }

  /** Format 1 kept everything in shard 0. Its stories are moved out before anything is read or written. */
  #spread(): Promise<void> {
    const move = async (): Promise<void> => {
      const [prefix] = SPREAD_PREFIXES;
      const query = [this.#namesOf(0)[1], `[${prefix}`, `(${prefix}${PAST_ASCII}`, 'LIMIT', 0, MOVED_AT_ONCE];
      for (;;) {
        const keys = (await this.#call<string[]>('ZRANGEBYLEX', query)).filter((key) => SPREAD.test(key));
        if (keys.length === 0) return;
        await this.#script(
          MOVE,
          keys.map((key) => [key]),
        );
      }
    };
    this.#spreading ??= move().catch((error) => {
      this.#spreading = undefined;
      throw error;
    });
    return this.#spreading;
  }

  async #call<T>(command: string, args: (string | number)[]): Promise<T> {
    try {
      return (await this.#redis.call(command, args)) as T;
    } catch (error) {
      const reason = this.#redis.status === 'ready' ? messageOf(error) : this.#connectionError;
      // No cause: ioredis puts the command in its errors, and a command may hold a secret.
      throw new NewsfoldError('unavailable', `Redis at ${this.#host}: ${reason}`);
    }
  }
}
