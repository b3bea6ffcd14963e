import type { MethodName, SelectionSettings } from '../../schema/settings/selection.js';
import type { Report } from '../../schema/story-changes.js';
import type { Said } from './same-fact.js';

export interface SelectionRequest {
  /** What to summarize, oldest first. */
  reports: readonly Report[];
  /** What the reader has had the chance to read. When there is any, or anything told, this is an update. */
  known: readonly Report[];
  /** Sentences that earlier summaries published. */
  told: readonly Said[];
  /** A hard cap on whitespace-separated words. */
  words: number;
  /** The summary's date, against which "today" and "yesterday" must be right. */
  atMs: number;
  seed: number;
  /** What the reports are about, when someone has said so. */
  topic?: string;
  /** A question. `ga` then opens with the sentence that answers it best, and keeps to what bears on it. */
  query?: string;
  /** Passages of the reports that the summary should hold, as far as they fit, most important first. */
  required?: readonly Passage[];
  /** For some quotes, the chance that they retell, by a better judge than the default. */
  retoldChances?: ReadonlyMap<string, number>;
  /** Keeps a passage out, such as one with a superseded figure. */
  isExcluded?: (passage: Passage) => boolean;
  /** Whether a sentence may be given the name that its pronoun or bare surname stands for. */
  restoresNames?: boolean;
  /** No headline stands above the summary, so a title is news to its reader. */
  lacksHeadline?: boolean;
}

/** One of a report's sentences, or its title. */
export interface Passage {
  report: Report;
  quote: string;
}

export interface SelectedSentence {
  /** A whole sentence: a passage, perhaps trimmed, or one generated from several. */
  text: string;
  passages: Passage[];
}

export interface Selection {
  /** In reading order. Empty for an update with nothing new; never empty for an initial summary. */
  sentences: SelectedSentence[];
  /** The share of the reports' weight that the sentences cover, from 0 to 1, where the method has one. */
  fitness?: number;
}

/** Every method is pure: the same request gives the same selection. */
export type Method = (request: SelectionRequest, settings: SelectionSettings) => Selection;

/** A method with its settings applied. */
export interface Selector {
  name: MethodName;
  /** The word cap that the settings give. */
  words: number;
  select: (request: SelectionRequest) => Selection;
  /** Adds an entailment model's judgements to a request, where the settings name one. */
  review?: (request: SelectionRequest) => Promise<SelectionRequest>;
}
