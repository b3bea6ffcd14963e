import { LONGEST_SENTENCE } from '../english/reading/read.js';
import { acronymEdits, glossCuts } from './allowed/acronyms.js';
import { asideCuts, tailCuts } from './allowed/asides.js';
import { dateEdits, dayCuts } from './allowed/dates.js';
import { speakerCuts, stumpCuts, teaserMarks, titleCuts } from './allowed/endings.js';
import { formerValueCuts, outcomeCuts } from './allowed/figures.js';
import {
  documentEdits,
  firmEdits,
  joinEdits,
  pronounEdits,
  sequelEdits,
  shortNameEdits,
  surnameEdits,
  titleDrops,
  titleEdits,
} from './allowed/names.js';
import { occasionCuts } from './allowed/occasions.js';
import { passingDayCuts } from './allowed/other-languages.js';
import { clutterCuts, connectiveCuts, plainWordings } from './allowed/phrases.js';
import { signpostEdits } from './allowed/signposts.js';
import { splitEdits } from './allowed/splits/splits.js';
import { stateEdits } from './allowed/states.js';
import { applyEdits, byPlace, type Edit, plainQuote } from './edit.js';

// The gate lists every edit that is known to be safe for a quote. A text passes only if it is made of those.

export interface Source {
  quote: string;
  /** Further evidence, such as the passage that gives a name. */
  context?: readonly string[];
  /** A base language code. */
  language: string;
  publishedMs?: number;
  publisher?: string;
}

/** Safe edits that may or may not help the reader, among which the rewriter chooses. */
export const editorsOptions = (quote: string): Edit[] =>
  [asideCuts, tailCuts, occasionCuts, splitEdits].flatMap((find) => find(quote));

/** Wordy phrases and a paper's shorthand, said plainly. */
export const plainEdits = (quote: string): Edit[] => [
  ...plainWordings(quote),
  ...stateEdits(quote),
  ...signpostEdits(quote),
];

function englishEdits(quote: string, context: readonly string[], publishedMs?: number): Edit[] {
  return [
    ...[connectiveCuts, clutterCuts, plainEdits, speakerCuts, stumpCuts].flatMap((find) => find(quote)),
    ...editorsOptions(quote),
    ...[formerValueCuts, outcomeCuts, shortNameEdits, titleDrops, glossCuts].flatMap((find) => find(quote)),
    ...(publishedMs === undefined ? [] : [...dateEdits(quote, publishedMs), ...dayCuts(quote, publishedMs)]),
    ...context.flatMap((other) => [
      ...[surnameEdits, titleEdits, firmEdits, documentEdits, acronymEdits, joinEdits, sequelEdits].flatMap((find) =>
        find(quote, other),
      ),
      ...context.flatMap((before) => pronounEdits(quote, before, other)),
    ]),
  ];
}

function allowedEdits(quote: string, { context = [], language, publishedMs, publisher }: Source): Edit[] {
  const own =
    language === 'en' ? englishEdits(quote, context.map(plainQuote), publishedMs) : passingDayCuts(quote, language);
  return [...own, ...titleCuts(quote, publisher), ...teaserMarks(quote)].sort(byPlace);
}

/** Some of these edits that turn the quote into the text, apart from the case of the first letter. */
function editsBetween(quote: string, text: string, allowed: readonly Edit[]): Edit[] | undefined {
  const isAt = (part: string, at: number): boolean =>
    text.startsWith(part, at) ||
    (at === 0 && text[0]?.toLowerCase() === part[0].toLowerCase() && text.startsWith(part.slice(1), 1));
  const failed = new Set<string>();
  function from(start: number, at: number, first: number): Edit[] | undefined {
    if (quote.length - start === text.length - at && isAt(quote.slice(start), at)) return [];
    if (failed.has(`${at} ${first}`)) return undefined;
    for (let next = first; next < allowed.length; next++) {
      const edit = allowed[next];
      const part = quote.slice(start, edit.start) + edit.text;
      const rest = edit.start >= start && isAt(part, at) && from(edit.end, at + part.length, next + 1);
      if (rest) return [edit, ...rest];
    }
    failed.add(`${at} ${first}`);
    return undefined;
  }
  return from(0, 0, 0);
}

/** The allowed edits that make `text` of its quote. Undefined means that the gate refuses it. */
export function editsBehind(source: Source, text: string): Edit[] | undefined {
  const quote = plainQuote(source.quote);
  if (text === quote) return [];
  if (quote.length > LONGEST_SENTENCE) return undefined;
  const edits = editsBetween(quote, text, allowedEdits(quote, source));
  return edits && applyEdits(quote, edits) === text ? edits : undefined;
}
