import { MEASURES } from '../../english/lexicon/measures.js';
import type { Evidence } from '../../schema/events.js';
import type { Candidate } from '../finding/candidates.js';
import type { Mention } from '../finding/mention.js';

/** What one article says that a figure is. */
export interface Reading extends Pick<Mention, 'value' | 'previous' | 'move' | 'rounded' | 'isOpen'> {
  atMs: number;
  /** The time is only that of its arrival, so it is later than what came before, however soon. */
  undated?: boolean;
  evidence: Evidence;
  /** It stands below its article's lead, where figures are often background. */
  buried?: boolean;
  /** Its article is about something else. */
  background?: boolean;
}

/** One quantity of a story, with all that has been said of it. */
export interface TrackedFigure
  extends Pick<Mention, 'measure' | 'unit' | 'subject' | 'scope' | 'names' | 'day' | 'vague'> {
  id: string;
  /** The title and lead of the article that first gave it, which say what event it is of. */
  opening: string;
  /** That of its articles. English, when absent. */
  language?: string;
  /** In order of arrival. Never empty. */
  readings: Reading[];
  /** Values that their articles no longer give. */
  withdrawn?: number[];
}

/** A mention in its article. */
export interface Sighting {
  mention: Mention;
  reading: Reading;
  /** Absent in a language that has no reading. */
  candidate?: Candidate;
  title: string;
  opening: string;
  language: string;
  /** That of its sentence. The title has 0 too. */
  position: number;
}

/** No article has led with it. */
export const isBuried = ({ readings }: TrackedFigure): boolean => readings.every(({ buried }) => buried);

/** Some article gives it for the event that it reports. */
export const isOfTheEvent = ({ readings }: TrackedFigure): boolean => readings.some(({ background }) => !background);

export const lastMs = ({ readings }: TrackedFigure): number => Math.max(...readings.map(({ atMs }) => atMs));

/** A story may have many costs, offers or shares, and only their wording tells which is which. */
export const isOneOfMany = ({ measure, vague }: Pick<Mention, 'measure' | 'vague'>): boolean =>
  vague === true || /^(?:cost|offer|losses|closed)$/.test(measure);

/** It was found by nearby words alone, in a language that has no reading. */
export const isUnread = ({ language = 'en' }: TrackedFigure): boolean => language !== 'en';

const BY_NAME = new Map(MEASURES.map((measure) => [measure.name, measure]));

export const onlyGrows = (measure: string): boolean => BY_NAME.get(measure)?.onlyGrows ?? false;
export const countsPeople = (measure: string): boolean => BY_NAME.get(measure)?.of === 'people';
