import type { Weigher } from '../rewriting/rewriter.js';
import type { Detail } from '../schema/details.js';
import type { NewsEvent } from '../schema/events.js';
import type { StreamSettings } from '../schema/settings/stream.js';
import type { LinkInput } from '../schema/sketches.js';
import type { State } from './state.js';

/** What a stage notices, for metrics and the log. It never affects a result. */
export type Observation =
  | { type: 'article' }
  | { type: 'repeat' }
  | { type: 'open-stories'; count: number }
  | { type: 'update-withheld' }
  | { type: 'fitness'; share: number }
  | { type: 'summary'; receivedMs: number }
  | { type: 'rewriter'; description: string }
  | { type: 'rewrite'; outcome: string };

export interface StageContext<Out> {
  settings: StreamSettings;
  state: State;
  /** Nothing stores the whole texts of articles, so they need not be passed on. */
  dropsBodies?: boolean;
  /** Has the rewriter's model run on a thread that is less busy. It rejects if that thread has stopped. */
  weighElsewhere?: Weigher;
  /** Sends a record to the next stage. */
  forward(record: Out): void;
  /** Sends a record to the link stage. */
  forwardToLink?(record: LinkInput): void;
  publish(event: NewsEvent | Detail): void;
  observe(observation: Observation): void;
}

/** Whatever a processor keeps outside `state` must follow from `state`: it is opened anew after any failure. */
export interface Processor<In> {
  process(record: In): void | Promise<void>;
  /**
   * Does a step of the long work that a record has left, such as ending a large edition, and says whether there was any.
   * All steps come before the next record, and a batch may end between any two.
   */
  proceed?(): boolean;
  /** Ends a batch by finishing any work that was put off to be shared. Where batches end never changes a result. */
  settle?(): void | Promise<void>;
}

/** A stage knows nothing of Kafka, Redis, the wall clock or `Math.random`. */
export type Stage<In, Out> = (context: StageContext<Out>) => Processor<In> | Promise<Processor<In>>;
