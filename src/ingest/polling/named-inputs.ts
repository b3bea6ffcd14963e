import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../../schema/duration.js';
import { messageOf } from '../../schema/errors.js';
import type { Input, Reading } from '../../schema/inputs.js';
import { InputReader } from '../input-reader.js';
import type { Source } from '../local-files.js';
import type { PollerContext } from './poller.js';

/** Decides the order in which the records of files go to the log, and what follows them. */
export type Arrangement = (readings: AsyncIterable<Reading>) => AsyncIterable<Input>;

const BATCH = 200;
const RETRY_MS = 2 * SECOND_MS;

const modifiedMsOf = (path: string): Promise<number | undefined> =>
  stat(path).then(
    ({ mtimeMs }) => mtimeMs,
    () => undefined,
  );

/** The operands of `serve`. Files of articles are appended once; files that list feeds are followed as they change. */
export class NamedInputs {
  readonly #lists = new Map<string, { urls: string[]; modifiedMs?: number }>();
  readonly #reader: InputReader;

  constructor(
    private readonly sources: Source[],
    private readonly context: PollerContext,
    private readonly signal: AbortSignal,
  ) {
    this.#reader = new InputReader(context.settings);
    signal.addEventListener('abort', () => this.#reader.close());
  }

  async appendFiles(arrange: Arrangement): Promise<void> {
    // Standard input may pause for hours, with a batch half full.
    const batchSize = this.sources.some((source) => 'path' in source && source.path === '-') ? 1 : BATCH;
    const batch: Input[] = [];
    try {
      for await (const input of arrange(this.#readings())) {
        if (batch.push(input) === batchSize) await this.#append(batch.splice(0));
      }
      if (batch.length > 0) await this.#append(batch);
    } catch (error) {
      if (!this.signal.aborted) this.context.log.error(messageOf(error));
    }
  }

  async urls(): Promise<string[]> {
    for (const [path, list] of this.#lists) {
      const modifiedMs = await modifiedMsOf(path);
      // An editor may take a file away for a moment as it saves it.
      if (modifiedMs === undefined || modifiedMs === list.modifiedMs) continue;
      list.modifiedMs = modifiedMs;
      for await (const part of this.#reader.file(path, true)) {
        if (part.type === 'list') list.urls = part.urls;
        if (part.type === 'rejected') this.context.log.warn({ origin: part.origin }, part.message);
      }
    }
    const named = this.sources.flatMap((source) => ('url' in source ? [source.url] : []));
    return [...named, ...[...this.#lists.values()].flatMap(({ urls }) => urls)];
  }

  /** A file that cannot be read is a rejection, as in a folder, so that the service goes on. */
  async *#readings(): AsyncIterable<Reading> {
    for (const source of this.sources) {
      if ('url' in source) continue;
      const modifiedMs = await modifiedMsOf(source.path);
      for await (const part of this.#reader.file(source.path, true)) {
        this.signal.throwIfAborted();
        if (part.type === 'rejected') this.context.log.warn({ origin: part.origin }, part.message);
        if (part.type === 'list') this.#lists.set(source.path, { urls: part.urls, modifiedMs });
        else yield part;
      }
    }
  }

  /** A file is read only once, so its articles wait until the log takes them. */
  async #append(batch: Input[]): Promise<void> {
    for (;;) {
      this.signal.throwIfAborted();
      try {
        return await this.context.runtime.append(batch);
      } catch (error) {
        this.context.log.warn(`articles from a file are waiting: ${messageOf(error)}`);
        await sleep(RETRY_MS, undefined, { signal: this.signal });
      }
    }
  }
}
