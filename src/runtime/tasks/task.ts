import { messageOf, NewsfoldError } from '../../schema/errors.js';
import { rejection } from '../../schema/events.js';
import { fitToHeap } from '../../schema/remembered.js';
import type { StreamSettings } from '../../schema/settings/stream.js';
import { withFields } from '../../schema/with-fields.js';
import type { Processor, Stage, StageContext } from '../../stages/stage.js';
import { addressOf, State } from '../../stages/state.js';
import type { Route } from '../../stages/topology.js';
import { emptyOutcome, type Outcome, publicationOf, type StateEntry } from './outcome.js';
import type { TaskStorage } from './task-storage.js';

/** Kafka brokers refuse larger records by default, and a refused commit would be tried for ever. */
const RECORD_BYTES = 1_000_000;

/** A stage that works in steps ends its batch once it has forwarded this many records. */
const FULL_BATCH_RECORDS = 500;

/** In characters of JSON. Parsed, state takes several times as much, and several tasks share a heap. */
const CACHE_SIZE = fitToHeap(4_000_000);

export interface TaskOptions extends Pick<StageContext<object>, 'weighElsewhere'> {
  name: string;
  stage: Stage<never, object>;
  route?: Route;
  settings: StreamSettings;
  storage: TaskStorage;
  /** Whether anything stores the state's changes, and the bodies of articles. */
  isDurable: boolean;
}

function assertFits(json = ''): void {
  if (json.length * 3 > RECORD_BYTES && Buffer.byteLength(json) > RECORD_BYTES) {
    throw new NewsfoldError('too-large', `it makes a record of more than ${RECORD_BYTES} bytes`);
  }
}

/** One stage on one partition, with its state. Calls must not overlap. */
export class Task {
  readonly #state: State;
  #processor?: Processor<never>;
  #outcome = emptyOutcome();
  #batch = 0;
  /** How many of the batch's records have been begun. */
  #place = 0;

  constructor(private readonly options: TaskOptions) {
    this.#state = new State(options.storage, CACHE_SIZE);
  }

  /** Loads committed entries, before the task is opened. */
  async restore(entries: readonly StateEntry[]): Promise<void> {
    this.options.storage.add(entries, 0);
    await this.options.storage.release(0);
  }

  /** Opens the stage, and gives what it observes. All else that it does is left for the first batch. */
  async open(): Promise<Outcome> {
    this.#processor ??= await this.#openStage();
    await this.#processor.settle?.();
    return { ...emptyOutcome(), observations: this.#outcome.observations.splice(0) };
  }

  /** `committed` is the latest of this task's batches that its data folder holds. */
  async run(records: readonly string[], committed = 0): Promise<Outcome> {
    const startMs = performance.now();
    await this.options.storage.release(committed);
    const batch = ++this.#batch;
    this.#place = 0;
    this.#processor ??= await this.#openStage();
    // Work that is left from an earlier batch is no record's fault, should it fail.
    const parts = this.#processor.proceed && records.length > 0 ? await this.#runOrReject([]) : [];
    if (!parts[0]?.isUnfinished) parts.push(...(await this.#runOrReject(records)));
    return {
      forwarded: parts.flatMap((part) => part.forwarded),
      published: parts.flatMap((part) => part.published),
      changes: this.options.isDurable ? parts.flatMap((part) => part.changes) : [],
      observations: parts.flatMap((part) => part.observations),
      seconds: (performance.now() - startMs) / 1000,
      taken: this.#place,
      isUnfinished: parts.some((part) => part.isUnfinished),
      batch,
    };
  }

  close(): Promise<void> {
    return this.options.storage.close();
  }

  /** Undoes a batch that throws and runs its halves, until the one record at fault is found and rejected. */
  async #runOrReject(records: readonly string[]): Promise<Outcome[]> {
    // A stage that cannot open, say for want of its model, is no record's fault.
    this.#processor ??= await this.#openStage();
    const start = this.#place;
    try {
      return [await this.#attempt(this.#processor, records)];
    } catch (error) {
      this.#state.undoChanges();
      this.#processor = undefined;
      this.#outcome = emptyOutcome();
      this.#place = start;
      const known = error instanceof NewsfoldError ? error.code : undefined;
      if (records.length === 0 || known === 'storage-failed') throw error;
      if (records.length > 1) {
        const half = records.length >> 1;
        const first = await this.#runOrReject(records.slice(0, half));
        return first.at(-1)?.isUnfinished ? first : [...first, ...(await this.#runOrReject(records.slice(half)))];
      }
      const code = known === 'too-large' ? known : 'stage-failed';
      const event = rejection(code, messageOf(error), `the ${this.options.name} stage`, records[0]);
      return [{ ...emptyOutcome(), published: [{ ...publicationOf(event), place: ++this.#place }] }];
    }
  }

  async #attempt(processor: Processor<never>, records: readonly string[]): Promise<Outcome> {
    const outcome = this.#outcome;
    for (let next = 0; !outcome.isUnfinished; ) {
      if (!processor.proceed?.()) {
        if (next === records.length) break;
        this.#place++;
        await processor.process(JSON.parse(records[next++]) as never);
      }
      outcome.isUnfinished = processor.proceed !== undefined && outcome.forwarded.length >= FULL_BATCH_RECORDS;
    }
    await processor.settle?.();

    for (const { json } of [...outcome.forwarded, ...outcome.published]) assertFits(json);
    for (const change of this.#state.changes()) {
      const json: string | undefined = JSON.stringify(change.value);
      assertFits(json);
      this.#state.weigh(change, json?.length ?? 0);
      outcome.changes.push([addressOf(change), json]);
    }
    this.options.storage.add(outcome.changes, this.#batch);
    this.#state.keepChanges();
    this.#outcome = emptyOutcome();
    return outcome;
  }

  async #openStage(): Promise<Processor<never>> {
    const { stage, settings, route, isDurable } = this.options;
    return stage({
      settings,
      state: this.#state,
      dropsBodies: !isDurable,
      weighElsewhere: this.options.weighElsewhere,
      forward: (record) => {
        if (!route) return;
        this.#outcome.forwarded.push({
          to: route.to,
          type: Reflect.get(record, 'type'),
          key: Reflect.get(record, route.by),
          json: JSON.stringify(record),
          place: this.#place,
        });
      },
      forwardToLink: (record) => {
        this.#outcome.forwarded.push({ to: 'link', json: JSON.stringify(record), place: this.#place });
      },
      publish: (event) => this.#outcome.published.push(withFields(publicationOf(event), { place: this.#place })),
      observe: (observation) => this.#outcome.observations.push(observation),
    });
  }
}
