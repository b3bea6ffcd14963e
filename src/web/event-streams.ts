import type { ServerResponse } from 'node:http';
import { ReadableStream } from 'node:stream/web';
import { Gauge, type Registry } from 'prom-client';
import type { Store } from '../runtime/store.js';
import { SECOND_MS } from '../schema/duration.js';
import { readLog } from '../view/event-log.js';
import { readHead } from '../view/records.js';
import { takingTurns } from '../view/turns.js';
import { Refusal } from './refusal.js';

export const MOST_STREAMS = 1_000;
const PAGE = 64;
/** Proxies close connections that stay silent. */
const HEARTBEAT_MS = 20 * SECOND_MS;
const HEARTBEAT = Buffer.from(':\n\n');
const GAP = Buffer.from('event: gap\ndata: {"schema":1,"type":"gap"}\n\n');

/** A place in the log. The epoch is empty while nothing has been published. */
interface Position {
  epoch: string;
  logged: number;
}

interface Frame {
  number: number;
  type: string;
  bytes: Buffer;
}

/**
 * Server-sent events. A client is only a position in the store's log, and is sent the next page once its socket has
 * taken the last, so one that stops reading holds a page at most.
 */
export class EventStreams {
  readonly #store: Store;
  readonly #clients = new Set<ServerResponse>();
  /** Clients that keep up ask for the same page, and share it. */
  #page?: { start: string; frames: Promise<Frame[]> };
  #end: Position = { epoch: '', logged: 0 };
  #waiting: (() => void)[] = [];
  #wokenMs = 0;

  constructor(store: Store, metrics: Registry) {
    this.#store = store;
    const clients = this.#clients;
    new Gauge({
      name: 'newsfold_http_event_streams',
      help: 'Open streams of server-sent events.',
      registers: [metrics],
      collect(): void {
        this.set(clients.size);
      },
    });
  }

  async poll(): Promise<void> {
    const head = await readHead(this.#store);
    const end = { epoch: head?.epoch ?? '', logged: head?.logged ?? 0 };
    if (idOf(end) === idOf(this.#end) && Date.now() < this.#wokenMs + HEARTBEAT_MS) return;
    this.#end = end;
    this.#wake();
  }

  /** Starts after the client's last event or, without one, now. After a failure the client reconnects by itself. */
  async open(client: ServerResponse, lastEventId?: string, types?: readonly string[]): Promise<ReadableStream> {
    await this.poll();
    if (this.#clients.size >= MOST_STREAMS)
      throw new Refusal('too-fast', `${MOST_STREAMS} streams are open already`, 5);
    if (!client.closed) this.#clients.add(client.once('close', () => this.#clients.delete(client)));
    return ReadableStream.from(this.#follow(client, lastEventId ? positionOf(lastEventId) : this.#end, types));
  }

  closeAll(): void {
    this.#clients.clear();
    this.#wake();
  }

  async *#follow(client: ServerResponse, start: Position, types?: readonly string[]): AsyncGenerator<Buffer> {
    let position = start;
    yield Buffer.from(`retry: 1000\nid: ${idOf(position)}\n\n`);
    const giveWay = takingTurns();
    while (this.#clients.has(client)) {
      const end = this.#end;
      if (end.epoch === '' || idOf(end) === idOf(position)) {
        await new Promise<void>((resolve) => this.#waiting.push(resolve));
        if (idOf(end) === idOf(this.#end)) yield HEARTBEAT;
        continue;
      }
      const isInLog = position.epoch === end.epoch && position.logged < end.logged;
      const after = isInLog ? position.logged : 0;
      const frames = await this.#framesAfter({ epoch: end.epoch, logged: after });
      // The store has just been wiped.
      if (frames.length === 0) return;
      if (frames[0].number > after + 1 || (!isInLog && position.epoch !== '')) yield GAP;
      position = { epoch: end.epoch, logged: frames[frames.length - 1].number };
      const wanted = frames.filter(({ type }) => types?.includes(type) ?? true);
      for (const { bytes } of wanted) yield bytes;
      // An id without data moves the client's position past the events that it does not want.
      if (wanted.at(-1)?.number !== position.logged) yield Buffer.from(`id: ${idOf(position)}\n\n`);
      if (position.logged < end.logged) await giveWay();
    }
  }

  #framesAfter({ epoch, logged }: Position): Promise<Frame[]> {
    const start = idOf({ epoch, logged });
    if (this.#page?.start === start) return this.#page.frames;
    const end = this.#end.logged;
    const frames = readLog(this.#store, logged, Math.min(PAGE, end - logged)).then((entries) =>
      entries
        .filter(({ number }) => number <= end)
        .map(({ number, event }) => ({
          number,
          type: event.type,
          bytes: Buffer.from(`id: ${idOf({ epoch, logged: number })}\ndata: ${JSON.stringify(event)}\n\n`),
        })),
    );
    this.#page = { start, frames };
    frames.catch(() => {
      this.#page = undefined;
    });
    return frames;
  }

  #wake(): void {
    this.#wokenMs = Date.now();
    this.#page = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}

function idOf({ epoch, logged }: Position): string {
  return epoch === '' ? '0' : `${epoch}-${logged}`;
}

function positionOf(id: string): Position {
  if (id === '0') return { epoch: '', logged: 0 };
  const [, epoch = 'unknown', logged = 0] = /^(\w+)-(\d{1,15})$/.exec(id) ?? [];
  return { epoch, logged: Number(logged) };
}
