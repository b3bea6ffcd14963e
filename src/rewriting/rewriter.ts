import type { Entailment } from './entailment.js';

export interface Rewrite {
  /** The source itself unless `rewritten`. */
  text: string;
  rewritten: boolean;
  /** Why the model's attempt was not used: a name from a small fixed set, for metrics. */
  refusal?: string;
}

export const MODEL_FAILED = 'model-failed';
export const UNCHANGED = 'unchanged';

/** What a model made of a sentence, unchecked and the best first, or why it made nothing. */
export interface Attempt {
  texts: string[];
  refusal?: string;
}

/** What a large model is given to write one summary from. */
export interface Brief {
  /** The selected sentences, in reading order. */
  passages: string[];
  /** What the reader has been told already, oldest first. */
  told: string[];
  question?: string;
  words: number;
}

export interface CitedSentence {
  text: string;
  /** Places in the brief's passages. Empty if the model named none. */
  cites: number[];
}

/** The sentences of each brief's summary, unchecked, or undefined if the model failed. */
export type Writer = (briefs: readonly Brief[]) => Promise<(CitedSentence[] | undefined)[]>;

/** A sentence, and other wordings of it. */
export interface Choice {
  source: string;
  wordings: string[];
}

/** For each wording, the log-odds that it is better than its source. Undefined where the model cannot say. */
export type Weigher = (choices: readonly Choice[]) => Promise<(number[] | undefined)[]>;

export interface Rewriter {
  /** The model and what runs it, for the log. It holds no secret. */
  description?: string;
  /** It never throws, and no result depends on the other choices. */
  weigh: Weigher;
  /** For each sentence, its best compression that `verify` supports. */
  rewrite(sentences: readonly string[]): Promise<Rewrite[]>;
  /** Only a large model writes whole summaries. It never throws. */
  write?: Writer;
  /** Vouches for paraphrases, where the settings name such a model. */
  entailment?: Entailment;
}

/** A draft of a sentence, several with the best first, or undefined if the model failed. */
export type Drafts = string | string[] | undefined;

/** A model before the check. */
export interface Drafter {
  draft(sentences: readonly string[]): Promise<Drafts[]>;
  weigh?: Weigher;
  write?: Writer;
}
