import { fitToHeap } from '../../schema/remembered.js';
import type { StateSource } from '../../stages/state.js';
import type { OpenStateFile, TaskId } from '../state-file.js';
import type { TemporaryStateFile } from '../temporary-state-file.js';
import type { StateEntry } from './outcome.js';

/** Without a data folder, entries go to a temporary file once this many characters wait. A small run never makes one. */
const FIRST_WAITING_CHARACTERS = fitToHeap(6_000_000);
/** Each later write also lets go of the file's pages that have been read, so those come sooner. */
const WAITING_CHARACTERS = fitToHeap(2_000_000);

interface Unwritten {
  address: string;
  json?: string;
  batch: number;
}

/** What an entry counts for besides its text. Most are small, and a removal has none. */
const ENTRY_CHARACTERS = 150;

const sizeOf = (entry?: Unwritten): number =>
  entry ? ENTRY_CHARACTERS + entry.address.length + (entry.json?.length ?? 0) : 0;

/**
 * A task's entries on disk, under those that are not there yet. A task runs ahead of the commits to its data folder,
 * which another thread makes. On Kafka, and with no folder, it writes to a temporary file of its own.
 */
export class TaskStorage implements StateSource {
  /** By table and group, and then by key. */
  readonly #unwritten = new Map<string, Map<string, Unwritten>>();
  #characters = 0;
  #file?: OpenStateFile;
  #temporary?: TemporaryStateFile;

  private constructor(
    private readonly task: TaskId,
    private readonly isInFolder: boolean,
  ) {}

  static async open(task: TaskId, folderFile?: string): Promise<TaskStorage> {
    const storage = new TaskStorage(task, folderFile !== undefined);
    if (folderFile) storage.#file = (await import('../state-file.js')).openStateFile(task, folderFile);
    return storage;
  }

  get(table: string, group: string, key: string): string | undefined {
    const entry = this.#unwritten.get(`${table} ${group}`)?.get(key);
    return entry ? entry.json : this.#file?.entries.get(table, group, key);
  }

  *list(table: string, group: string): Iterable<[string, string]> {
    const unwritten = this.#unwritten.get(`${table} ${group}`);
    for (const entry of this.#file?.entries.list(table, group) ?? []) if (!unwritten?.has(entry[0])) yield entry;
    for (const [key, { json }] of unwritten ?? []) if (json !== undefined) yield [key, json];
  }

  add(entries: readonly StateEntry[], batch: number): void {
    for (const [address, json] of entries) {
      const [group, table, key] = JSON.parse(address);
      const name = `${table} ${group}`;
      const part = this.#unwritten.get(name) ?? new Map<string, Unwritten>();
      // A removal is kept only to hide what a file may hold.
      const entry = json !== undefined || this.#file ? { address, json, batch } : undefined;
      this.#characters += sizeOf(entry) - sizeOf(part.get(key));
      if (entry) part.set(key, entry);
      else part.delete(key);
      if (part.size > 0) this.#unwritten.set(name, part);
      else this.#unwritten.delete(name);
    }
  }

  /** Frees the memory of what is on disk, or can be put there. The folder holds the batches up to `committed`. */
  async release(committed: number): Promise<void> {
    if (this.isInFolder) {
      this.#file?.refresh();
      for (const [name, part] of this.#unwritten) {
        for (const [key, { batch }] of part) if (batch <= committed) part.delete(key);
        if (part.size === 0) this.#unwritten.delete(name);
      }
    } else if (this.#characters > (this.#temporary ? WAITING_CHARACTERS : FIRST_WAITING_CHARACTERS)) {
      this.#temporary ??= new (await import('../temporary-state-file.js')).TemporaryStateFile(this.task);
      this.#file = this.#temporary;
      const entries = [...this.#unwritten.values()].flatMap((part) => [...part.values()]);
      await this.#temporary.write(entries.map(({ address, json }) => [address, json]));
      this.#unwritten.clear();
      this.#characters = 0;
    }
  }

  async close(): Promise<void> {
    await this.#file?.close();
  }
}
