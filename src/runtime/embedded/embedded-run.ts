import { isPublic } from '../../schema/events.js';
import type { RunSettings } from '../../schema/settings/runtime.js';
import { checkRetention } from '../../schema/settings/stories.js';
import type { Projection } from '../runtime.js';
import type { Store } from '../store.js';
import { type Publication, publicationOf } from '../tasks/outcome.js';
import { TaskPool } from '../tasks/task-pool.js';
import { type Batch, Pipeline, takeBatch } from './pipeline.js';

/** Below this many inputs, starting threads costs more than it saves. */
const FEWEST_INPUTS_FOR_THREADS = 200;

export interface RunStep {
  events: Publication[];
  /** How many stories retention has deleted. */
  deleted: number;
  /** How many inputs are done. The last step, and no other, has `isLast`. */
  done: number;
  isLast: boolean;
  /** The data folder's view, as it stands after this step. */
  store?: Store;
  /** Says that the user has all events so far. Until then, the next run on the data folder gives them again. */
  confirm(): Promise<void>;
}

/** Inputs as JSON, in the order in which to process them. */
export interface InputSequence {
  /** `length` and `from` wait for this. */
  filled: Promise<void>;
  reaches(length: number): Promise<boolean>;
  length: number;
  from(index: number): Iterable<string>;
}

function* batchesOf(inputs: InputSequence): Iterable<Batch & { done: number; isLast: boolean }> {
  for (let done = 0; done < inputs.length; ) {
    const batch = takeBatch(inputs.from(done), (json) => json.length);
    done += batch.length;
    yield { inputs: batch, done, isLast: false };
  }
  yield { inputs: [JSON.stringify({ type: 'flush', receivedMs: Date.now() })], done: inputs.length, isLast: true };
}

/**
 * Processes inputs to their end on the event clock. After a kill the same inputs are simply given again:
 * those that were committed are repeats, which change nothing.
 */
export async function* runEmbedded(
  inputs: InputSequence,
  settings: RunSettings,
  project: Projection,
): AsyncIterable<RunStep> {
  checkRetention(settings);
  // Threads start, and load their stages, while the rest of a large input is read.
  const isLarge = await inputs.reaches(FEWEST_INPUTS_FOR_THREADS);
  // A folder is neither made nor locked for an input that may yet fail.
  if (settings.data) await inputs.filled;
  const folder = settings.data ? await (await import('./data-folder.js')).DataFolder.open(settings.data) : undefined;
  const threads = settings.threads ?? (isLarge ? undefined : 0);
  const pool = new TaskPool(
    { settings: { ...settings, clock: 'event' }, isDurable: folder !== undefined, folderFile: folder?.file },
    threads,
  );
  const confirm = async (): Promise<void> => folder?.transact(() => folder.outbox.removeThrough(folder.outbox.last));
  try {
    if (folder?.upgradeStep) await (await import('./upgrade-folder.js')).upgradeFolder(folder, project);
    const pipeline = new Pipeline(pool);
    await Promise.all([inputs.filled, pipeline.open((task) => folder?.stateOf(task).isEmpty === false)]);
    const unconfirmed = Array.from(folder?.outbox.after(0) ?? [], ({ value }) => publicationOf(JSON.parse(value)));
    yield { events: unconfirmed, deleted: 0, done: 0, isLast: false, confirm };

    for await (const result of pipeline.process(batchesOf(inputs))) {
      const events = result.published.filter(isPublic);
      await folder?.commit(result, project, () => folder.outbox.push(events.map(({ json }) => json)));
      const deleted = result.published.filter(({ type }) => type === 'expired').length;
      yield {
        events,
        deleted,
        done: result.batch.done,
        isLast: result.batch.isLast && result.isFinal,
        store: folder?.store,
        confirm,
      };
    }
  } finally {
    await pool.stop();
    await folder?.close();
  }
}
