import { z } from 'zod';
import { instantSchema } from '../schema/article.js';
import { evidenceSchema } from '../schema/events.js';
import { remembered } from '../schema/remembered.js';
import { eachSentence } from '../text/sentences.js';
import { wordsLike } from './likely-words.js';
import type { Phrase } from './query.js';
import { spellingsOf } from './spellings.js';
import { indexLanguage, termsIn, type Word, wordsOf } from './words.js';

type Span = [start: number, end: number];

export const matchSchema = evidenceSchema.extend({
  title: z.string(),
  publishedAt: instantSchema,
  marks: z.array(z.array(z.int())).describe('The start and end of each matching word in the quote, in UTF-16 units.'),
});
export type Match = z.infer<typeof matchSchema>;

export type Quoted = Pick<Match, 'quote' | 'marks'>;

/** A longer sentence is cut around its match. */
const LONGEST_QUOTE = 400;
const HINT_LETTERS = 4;
/** In a script without spaces, this ends a candidate. */
const HINT_REACH = 30;
const CACHED_CANDIDATES = 100;

interface Found {
  span: Span;
  phrase: number;
}

/** Some headlines are all capitals. */
function hasSameCapitals(sought: Word, word: Word): boolean {
  const capitals = ({ token }: Word): string =>
    token.word
      .replace(/['’]s$|[.\p{M}]/giu, '')
      .replace(/\P{Lu}/gu, 'a')
      .replace(/\p{Lu}/gu, 'A');
  return capitals(sought) === capitals(word) || !capitals(word).includes('a');
}

/** One spelling of a phrase, in one language. */
interface Pattern {
  phrase: number;
  length: number;
  /** Whether a text has its longest word, as that is nearly always spelled. It splits few of the text's words. */
  isHinted(text: string): boolean;
  agrees(place: number, word: Word): boolean;
}

/** Looks only at the words that start as one of these spellings does. */
function hintFor(spellings: string[], agrees: (word: Word) => boolean): Pattern['isHinted'] {
  const starts = spellings.map((spelling) => {
    const letters = [...spelling.replace(/[^\p{L}\p{M}\p{N}].*/u, '')];
    const start = letters.slice(0, Math.max(HINT_LETTERS, letters.length - 3)).join('');
    return /^\w/.test(start) ? String.raw`\b${start}` : start;
  });
  const candidates = new RegExp(String.raw`(?:${[...new Set(starts)].join('|')})\S{0,${HINT_REACH}}`, 'gi');
  const holdsWord = remembered(CACHED_CANDIDATES, (candidate) => wordsOf(candidate).some(agrees));
  return (text) => text.match(candidates)?.some(holdsWord) ?? false;
}

function patternsOf(phrases: readonly Phrase[], language: string): Pattern[] {
  const termOf = termsIn(language);
  return phrases.flatMap(({ isCased, isPrefix, ...rest }, phrase) =>
    spellingsOf(rest).map((sought) => {
      const terms = sought.map(termOf);
      const agrees = (place: number, word: Word): boolean => {
        const { form } = sought[place];
        if (isCased) return word.form === form && hasSameCapitals(sought[place], word);
        if (termOf(word) === terms[place]) return true;
        if (isPrefix && place === sought.length - 1) return word.form.startsWith(form);
        return word.form === form && !word.token.isStop;
      };
      const longest = sought.reduce((best, { form }, i) => (form.length > sought[best].form.length ? i : best), 0);
      const isHinted = hintFor([sought[longest].form, terms[longest]], (word) => agrees(longest, word));
      return { phrase, length: sought.length, isHinted, agrees };
    }),
  );
}

/** What is sought, in one language. */
interface Sought {
  patterns: Pattern[];
  /** The words of a text that the patterns must be held against. */
  wordsIn(text: string): Word[];
}

function soughtIn(language: string, phrases: readonly Phrase[]): Sought {
  const termOf = termsIn(language);
  const areSingle = language === 'en' && phrases.every(({ words }) => words.length === 1);
  const spellings = phrases.flatMap(({ words: [word] }) => [word.form, termOf(word)]);
  return { patterns: patternsOf(phrases, language), wordsIn: areSingle ? wordsLike(spellings) : wordsOf };
}

function findIn(text: string, { patterns, wordsIn }: Sought): Found[] {
  const words = wordsIn(text);
  const found: Found[] = [];
  for (const { phrase, length, agrees } of patterns) {
    for (let start = 0; start + length <= words.length; start++) {
      let same = 0;
      while (same < length && agrees(same, words[start + same])) same++;
      if (same === length) found.push({ span: [words[start].start, words[start + length - 1].end], phrase });
    }
  }
  return found.sort((a, b) => a.span[0] - b.span[0]);
}

const phrasesAmong = (found: readonly { phrase: number }[]): number =>
  found.length < 2 ? found.length : new Set(found.map(({ phrase }) => phrase)).size;

function cutAround(text: string, [start, end]: Span, [from, to]: Span): Span {
  if (end - start <= LONGEST_QUOTE) return [start, end];
  const atSpace = (index: number): number => (text.indexOf(' ', index) + 1 || index + 1) - 1;
  const [first, last] = [from - LONGEST_QUOTE / 2, to + LONGEST_QUOTE / 2];
  return [
    first <= start ? start : Math.min(from, atSpace(first) + 1),
    Math.min(end, last + LONGEST_QUOTE / 10, atSpace(last)),
  ];
}

/** The sentence with the most of what was found. A name that was taken for the end of a sentence joins the two. */
function bestSentence(text: string, found: readonly Found[], language: string): Quoted {
  let best: { span: Span; found: Found[] } = { span: [0, 0], found: [] };
  let [start, end] = [-1, 0];
  for (const sentence of eachSentence(text, language)) {
    const at = text.indexOf(sentence, end);
    if (start < 0) start = at;
    end = at + sentence.length;
    const own = found.filter(({ span }) => span[0] >= start && span[0] < end);
    if (own.some(({ span }) => span[1] > end)) continue;
    if (phrasesAmong(own) > phrasesAmong(best.found)) best = { span: [start, end], found: own };
    if (phrasesAmong(own) === phrasesAmong(found)) break;
    start = -1;
  }
  const [from, to] = cutAround(text, best.span, best.found[0].span);
  const marks = best.found.filter(({ span }) => span[1] <= to).map(({ span }) => [span[0] - from, span[1] - from]);
  return { quote: text.slice(from, to), marks };
}

/** Lines of a paragraph may be wrapped in the middle of a name. */
export const paragraphsOf = (text: string): string[] => text.split('\n\n');

/** Finds the passages of one query. */
export class PassageFinder {
  readonly #sought = new Map<string, Sought>();

  /** A passage with `enough` of the phrases is as good as any. */
  constructor(
    readonly phrases: readonly Phrase[],
    private readonly enough = phrases.length,
  ) {}

  /** The exact passage of these paragraphs that holds the most of the phrases. */
  find(paragraphs: readonly string[], language: string): (Quoted & { paragraph: number }) | undefined {
    const known = indexLanguage(language);
    const sought = this.#sought.get(known) ?? soughtIn(known, this.phrases);
    this.#sought.set(known, sought);
    const hintedIn = (text: string): number => phrasesAmong(sought.patterns.filter(({ isHinted }) => isHinted(text)));
    // Splitting words is slow, so all paragraphs are read only for a spelling that the hints miss, such as "Erdoğan".
    const best = this.#bestOf(paragraphs, sought, hintedIn) ?? this.#bestOf(paragraphs, sought, () => Infinity);
    return best && { paragraph: best.paragraph, ...bestSentence(paragraphs[best.paragraph], best.found, language) };
  }

  #bestOf(
    paragraphs: readonly string[],
    sought: Sought,
    mostIn: (text: string) => number,
  ): { paragraph: number; found: Found[] } | undefined {
    let best: { paragraph: number; found: Found[] } | undefined;
    let count = 0;
    for (let paragraph = 0; paragraph < paragraphs.length && count < this.enough; paragraph++) {
      if (mostIn(paragraphs[paragraph]) <= count) continue;
      const found = findIn(paragraphs[paragraph], sought);
      if (phrasesAmong(found) > count) [best, count] = [{ paragraph, found }, phrasesAmong(found)];
    }
    return best;
  }
}
