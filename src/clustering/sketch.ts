import type { Sketch } from '../schema/sketches.js';
import type { Report } from '../schema/story-changes.js';
import { baseLanguage } from '../text/terms.js';
import { bareTitle } from '../text/titles.js';
import { pack } from './packing.js';
import { leastOfLargest } from './ranking.js';
import type { Story, StoryIndex } from './story-index.js';
import { encodeTerms, MARK, type Term } from './terms.js';
import { COLUMN, WIDTH } from './vector.js';
import { RARITY_STEPS } from './word-prior.js';

const LEADS = 3;
const LEAD_CHARACTERS = 1_000;
const TERMS = 60;
const MOST_STRESS = 4;

const marksAt = (weights: Uint16Array, row: number): number =>
  (weights[row + COLUMN.title] && MARK.title) |
  (weights[row + COLUMN.lead] && MARK.lead) |
  (weights[row + COLUMN.names] && MARK.name) |
  (weights[row + COLUMN.places] && MARK.place);

/** The heaviest words and numbers of a story's centroid, as the terms of one article. */
function termsOf({ centroid: { ids, weights } }: Pick<Story, 'centroid'>): Term[] {
  const all: number[] = [];
  for (let i = 0; i < ids.length; i++) all.push(weights[i * WIDTH + COLUMN.words]);
  const least = Math.max(1, all.length < TERMS ? 0 : leastOfLargest(all, TERMS));
  const terms: Term[] = [];
  for (let i = 0, row = 0; i < ids.length && terms.length < 2 * TERMS; i++, row += WIDTH) {
    const weight = weights[row + COLUMN.words];
    if (weight < least) continue;
    const rarity = weights[row + COLUMN.rarity] / weights[row + COLUMN.holders] / RARITY_STEPS;
    terms.push({ id: ids[i], stress: weight / rarity, rarity, marks: marksAt(weights, row) });
  }
  const scale = MOST_STRESS / terms.reduce((most, { stress }) => Math.max(most, stress), 0);
  for (let i = 0; i < terms.length; i++) terms[i].stress *= scale;
  return terms;
}

export function leadText(report: Report): string {
  return `${bareTitle(report)}\n${report.sentences.join(' ')}`.slice(0, LEAD_CHARACTERS);
}

/** `leadOf` gives the opening of one of the story's articles. A story that has lost them all has no leads. */
export function sketchOf(
  desk: string,
  story: Pick<Story, 'id' | 'exemplars' | 'centroid'> & { items: { length: number } },
  leadOf: (articleId: string) => Report,
  index: Pick<StoryIndex, 'localize'>,
): Sketch {
  const { exemplars } = story;
  const count = Math.min(LEADS, exemplars.length);
  const spacing = (exemplars.length - 1) / Math.max(1, count - 1);
  const reports = Array.from({ length: count }, (_, i) => leadOf(exemplars[Math.round(i * spacing)].id));
  const language = baseLanguage(reports[0]?.language ?? desk);
  const times = count > 0 ? exemplars.map(({ timeMs }) => timeMs) : [0];
  return {
    type: 'sketch',
    storyId: story.id,
    scope: desk === language ? '' : desk,
    language,
    firstMs: Math.min(...times),
    lastMs: Math.max(...times),
    articles: story.items.length,
    leads: reports.filter((report) => baseLanguage(report.language) === language).map(leadText),
    terms: index.localize({ terms: pack(encodeTerms(termsOf(story))), fingerprint: '', length: 0 }).terms,
  };
}
