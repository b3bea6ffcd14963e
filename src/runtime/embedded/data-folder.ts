import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Database, RootDatabase } from 'lmdb';
import { messageOf, NewsfoldError } from '../../schema/errors.js';
import { FORMAT_VERSION, type Projection } from '../runtime.js';
import { isDiskFull, openEnvironment, StateFile, type TaskId } from '../state-file.js';
import type { UpgradeStep } from '../upgrade.js';
import { refuseIfCut } from './cut-file.js';
import { lockFolder } from './folder-lock.js';
import { LmdbQueue } from './lmdb-queue.js';
import { LmdbStore, type Transact } from './lmdb-store.js';
import type { BatchResult } from './pipeline.js';

const FILE = 'newsfold.mdb';
/** A state key with a short group and a short rest, which both formats write alike. */
const SHORT_KEY = /^\w+\/\d+\/\["[^"\\]{0,80}",.{0,400}$/s;

/** All that the embedded runtime remembers, in one lmdb environment. */
export class DataFolder {
  readonly store: LmdbStore;
  /** Inputs that `serve` has accepted and not yet processed. */
  readonly inbox: LmdbQueue;
  /** Events that `run` has committed and not yet printed. */
  readonly outbox: LmdbQueue;
  /** Tasks read their state from it, on their own threads. */
  readonly file: string;
  readonly #state: Database<string, string>;
  readonly #about: Database<string, string>;

  static isAt(path: string): boolean {
    return existsSync(join(path, FILE));
  }

  static async open(path: string): Promise<DataFolder> {
    let unlock: (() => Promise<void>) | undefined;
    let root: RootDatabase<string, string> | undefined;
    try {
      // It holds articles, feed addresses and webhook secrets.
      mkdirSync(path, { recursive: true, mode: 0o700 });
      const file = join(path, FILE);
      if (!existsSync(file) && isDiskFull(path)) throw new Error('the disk is full');
      unlock = await lockFolder(realpathSync(path));
      root = openEnvironment(file);
      refuseIfCut(root, file);
      return new DataFolder(path, root, unlock);
    } catch (error) {
      await root?.close();
      await unlock?.();
      if (error instanceof NewsfoldError) throw error;
      throw new NewsfoldError('storage-failed', `cannot open the data folder ${path}: ${messageOf(error)}`, {
        cause: error,
      });
    }
  }

  private constructor(
    private readonly path: string,
    private readonly root: RootDatabase<string, string>,
    private readonly unlock: () => Promise<void>,
  ) {
    const database = <K extends string | number>(name: string): Database<string, K> =>
      root.openDB({ name, encoding: 'string' });
    this.file = resolve(path, FILE);
    this.#about = database('about');
    const format = this.#about.get('format');
    if (format === undefined) this.#about.putSync('format', String(FORMAT_VERSION));
    else if (!(Number(format) <= FORMAT_VERSION)) {
      throw new NewsfoldError(
        'storage-failed',
        `the data folder ${path} has format ${format}, and this newsfold reads format ${FORMAT_VERSION}; upgrade newsfold`,
      );
    }
    this.#state = database('state');
    this.store = new LmdbStore(database('store'), this.transact);
    this.inbox = new LmdbQueue(database('inbox'));
    this.outbox = new LmdbQueue(database('outbox'));
  }

  readonly transact: Transact = async (action) => {
    try {
      return await this.root.childTransaction(action);
    } catch (error) {
      // lmdb hands over the true cause of a failed commit as a second promise.
      const cause = await (error as { commitError?: Promise<never> }).commitError?.catch((reason) => reason);
      const reason = isDiskFull(this.path) ? 'the disk is full' : messageOf(cause ?? error);
      const message = `cannot write to the data folder ${this.path}: ${reason}; what it already holds is safe`;
      throw new NewsfoldError('storage-failed', message, { cause: cause ?? error });
    }
  };

  /** Absent once the folder is wholly of this release's format. */
  get upgradeStep(): UpgradeStep | undefined {
    return this.#about.get('format') === '1' ? 'converting' : (this.#about.get('upgrade') as UpgradeStep | undefined);
  }

  setUpgradeStep(step: UpgradeStep | undefined): Promise<void> {
    return this.transact(() => {
      this.#about.putSync('format', String(FORMAT_VERSION));
      if (step) this.#about.putSync('upgrade', step);
      else this.#about.removeSync('upgrade');
    });
  }

  /** Format 1 hashed a long address whole, which hid its group. Such entries are put where format 2 looks for them. */
  async mendStateKeys(): Promise<void> {
    const suspects = [...this.#state.getKeys().filter((key) => !SHORT_KEY.test(key))];
    await this.transact(() => {
      for (const key of suspects) {
        const [stage, partition] = key.split('/');
        const [address, json] = (this.#state.get(key) as string).split('\n');
        this.#state.removeSync(key);
        this.stateOf({ stage, partition: Number(partition) } as TaskId).write([[address, json]]);
      }
    });
  }

  stateOf(task: TaskId): StateFile {
    return new StateFile(this.#state, task);
  }

  /** One transaction holds a batch's state changes, its view and whatever `advance` writes of its position. */
  async commit(result: BatchResult<unknown>, project: Projection, advance: () => void): Promise<void> {
    const events = result.published.map(({ json }) => JSON.parse(json));
    const writes = await project(events, this.store);
    await this.transact(() => {
      for (const task of result.outcomes) this.stateOf(task).write(task.outcome.changes);
      this.store.apply(writes);
      advance();
    });
  }

  async close(): Promise<void> {
    await this.root.close();
    await this.unlock();
  }
}
