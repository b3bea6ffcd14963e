import type { Observation } from '../../stages/stage.js';
import { type StageName, TOPOLOGY } from '../../stages/topology.js';
import type { Published } from '../runtime.js';

// Records are JSON text outside a task: text crosses threads far faster than objects, and both runtimes store it as is.

export interface Forwarded {
  to: StageName;
  type?: string;
  /** Absent for a record that every partition needs. */
  key?: string;
  json: string;
  /** How many of the batch's records had been begun when it was made. */
  place: number;
}

/** What the partitions that do not own a record are sent in its place, if anything. */
export function copyOf(from: StageName, json: string): string | undefined {
  return JSON.stringify(TOPOLOGY[from].route?.copyOf?.(JSON.parse(json) as never));
}

export interface Publication {
  type: Published['type'];
  /** The story's id, or for an assignment or a body the article's. */
  key?: string;
  kind?: string;
  at?: string;
  json: string;
  /** See `Forwarded`. */
  place?: number;
}

/** A state entry's address and value, or its removal when the value is absent. */
export type StateEntry = [address: string, json?: string];

/** All that one batch did. It is committed whole or not at all. */
export interface Outcome {
  forwarded: Forwarded[];
  published: Publication[];
  changes: StateEntry[];
  observations: Observation[];
  seconds: number;
  /** How many of the records were taken. */
  taken: number;
  /** The batch was ended early to keep it small. The task must be run again, with the rest of the records. */
  isUnfinished: boolean;
  /** Counts the task's batches. */
  batch: number;
}

export function emptyOutcome(): Outcome {
  return {
    forwarded: [],
    published: [],
    changes: [],
    observations: [],
    seconds: 0,
    taken: 0,
    isUnfinished: false,
    batch: 0,
  };
}

export function publicationOf(event: Published): Publication {
  const json = JSON.stringify(event);
  switch (event.type) {
    case 'summary':
      return { type: event.type, key: event.storyId, kind: event.kind, at: event.at, json };
    case 'merge':
      return { type: event.type, key: event.storyId, kind: event.type, at: event.at, json };
    case 'story':
      return { type: event.type, key: event.id, at: event.updatedAt, json };
    case 'assignment':
    case 'body':
      return { type: event.type, key: event.articleId, json };
    case 'link':
      return { type: event.type, key: event.storyIds.join(':'), kind: event.kind, json };
    case 'theme':
      return { type: event.type, key: event.id, json };
    case 'rejected':
      return { type: event.type, kind: event.code, json };
    default:
      return { type: event.type, key: event.storyId, json };
  }
}
