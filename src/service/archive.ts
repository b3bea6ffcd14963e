import { type Kept, ScratchFile } from '../runtime/scratch-file.js';
import type { Article } from '../schema/article.js';
import { DAY_MS } from '../schema/duration.js';
import type { Reading, Received } from '../schema/inputs.js';
import { fitToHeap } from '../schema/remembered.js';
import { withFields } from '../schema/with-fields.js';

/** Text past this waits in a temporary file, so that an archive of any size can be put in order. */
const CHARACTERS_IN_MEMORY = fitToHeap(4_000_000);

interface Entry {
  /** Not a number while it waits for its file's first date. */
  timeMs: number;
  isDated: boolean;
  /** The reading as JSON, or its place in the temporary file. */
  content: Kept;
}

function subjectOf(reading: Reading): { id: string; publishedAt?: string; updatedAt?: string } | undefined {
  if (reading.type === 'article') return reading.article;
  return reading.type === 'retraction' ? reading.retraction : undefined;
}

/** Names the file or the feed that an article came from. */
const inputOf = ({ feedId, recordId }: Article): string => feedId ?? recordId?.split(':')[0] ?? '';

/** What has been read of one file or feed. */
interface InputSoFar {
  name: string;
  latestMs?: number;
  /** Its articles before its first date. */
  undated: Entry[];
}

/**
 * Readings in order of publication. A revision takes its `updatedAt`, or with no new date the latest time before it. So does an undated
 * article, but only from its own file: a file with no dates is of today.
 */
export class Archive {
  readonly #entries: Entry[] = [];
  readonly #spool = new ScratchFile(CHARACTERS_IN_MEMORY);
  /** How many readings are articles or retractions. */
  accepted = 0;
  /** Resolves once all is read and in order. */
  readonly filled: Promise<void>;
  #onGrowth?: () => void;

  /** Begins to read. */
  constructor(readings: AsyncIterable<Reading> | Iterable<Reading>) {
    this.filled = this.#fill(readings);
    this.filled.catch(() => this.close());
  }

  static async of(readings: AsyncIterable<Reading> | Iterable<Reading>): Promise<Archive> {
    const archive = new Archive(readings);
    await archive.filled;
    return archive;
  }

  /** Says, as soon as that is known, whether it holds so many readings. */
  reaches(length: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#onGrowth = () => {
        if (this.length >= length) resolve(true);
      };
      this.filled.then(() => resolve(this.length >= length), reject);
    });
  }

  get length(): number {
    return this.#entries.length;
  }

  /** Gives each `Received<Reading>` as JSON. */
  *from(index: number): Iterable<string> {
    for (let i = index; i < this.length; i++) {
      const { content, isDated, timeMs } = this.#entries[i];
      const json = this.#spool.read(content);
      if (isDated || !Number.isFinite(timeMs)) {
        yield json;
      } else {
        const reading: Reading = JSON.parse(json);
        Object.assign(subjectOf(reading) ?? {}, { publishedAt: new Date(timeMs).toISOString() });
        yield JSON.stringify(reading);
      }
    }
  }

  close(): void {
    this.#spool.close();
  }

  async #fill(readings: AsyncIterable<Reading> | Iterable<Reading>): Promise<void> {
    const receivedMs = Date.now();
    const datesById = new Map<string, number>();
    const lastById = new Map<string, Entry>();
    let input: InputSoFar = { name: '', undated: [] };
    let latestMs = Number.NEGATIVE_INFINITY;
    for await (const reading of readings) {
      const subject = subjectOf(reading);
      const ownMs = subject?.publishedAt ? Date.parse(subject.publishedAt) : undefined;
      const content = this.#spool.append(JSON.stringify(withFields(reading, { receivedMs }) satisfies Received));
      const entry = { timeMs: latestMs, isDated: ownMs !== undefined, content };
      this.#entries.push(entry);
      this.#onGrowth?.();
      if (reading.type === 'article' && inputOf(reading.article) !== input.name)
        input = { name: inputOf(reading.article), undated: [] };
      if (subject && ownMs !== undefined) {
        entry.timeMs = datesById.get(subject.id) === ownMs ? Math.max(latestMs, ownMs) : ownMs;
        if (subject.updatedAt && datesById.has(subject.id))
          entry.timeMs = Math.max(ownMs, Date.parse(subject.updatedAt));
        // A date in the future is a slip, which the undated records after it should not inherit.
        if (ownMs <= receivedMs || input.latestMs === undefined)
          input.latestMs = Math.max(input.latestMs ?? ownMs, ownMs);
        if (ownMs <= receivedMs || latestMs === Number.NEGATIVE_INFINITY) latestMs = Math.max(latestMs, ownMs);
        for (const before of input.undated.splice(0)) before.timeMs = ownMs;
      } else if (subject) {
        // A retraction, like a revision, follows all that was read before it.
        const previous = lastById.get(subject.id);
        if (reading.type === 'article' && !previous) entry.timeMs = input.latestMs ?? Number.NaN;
        else if (Number.isNaN(previous?.timeMs)) entry.timeMs = Number.NaN;
        if (Number.isNaN(entry.timeMs)) input.undated.push(entry);
      }
      if (subject) {
        this.accepted++;
        lastById.set(subject.id, entry);
        if (ownMs !== undefined) datesById.set(subject.id, ownMs);
      }
    }
    // With no date at all, nothing is given one here.
    const todayMs = Number.isFinite(latestMs) ? Math.max(latestMs, receivedMs - (receivedMs % DAY_MS)) : latestMs;
    for (const entry of this.#entries) if (Number.isNaN(entry.timeMs)) entry.timeMs = todayMs;
    this.#entries.sort((a, b) => a.timeMs - b.timeMs || 0);
  }
}
