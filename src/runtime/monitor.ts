import type { StageName } from '../stages/topology.js';
import type { Outcome, Publication } from './tasks/outcome.js';

/** What is counted of an outcome. */
export interface Tally extends Pick<Outcome, 'observations' | 'seconds'> {
  published: Pick<Publication, 'type' | 'key' | 'kind'>[];
}

/** What a runtime reports about itself. */
export interface Monitor {
  committed(stage: StageName, partition: number, tally: Tally): void;
  aborted(stage: StageName): void;
  /** `opening` is what the stage observed as it opened. */
  restored(stage: StageName, partition: number, opening: Tally, seconds: number): void;
  lagging(consumer: StageName | 'view', partition: number, records: number): void;
  /** This process no longer runs the task, so its gauges would go stale. */
  released(stage: StageName, partition: number): void;
}
