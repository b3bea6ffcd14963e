import type { Profile } from '../schema/analyzed.js';
import type { Report } from '../schema/story-changes.js';
import { fingerprintOf } from '../text/fingerprint.js';
import { isName, isPlaceAt, nameEvidence } from '../text/names.js';
import { baseLanguage, sharedTokens, type Token, tokenize, toToken } from '../text/terms.js';
import { bareTitle } from '../text/titles.js';
import { pack } from './packing.js';
import { rootHash } from './roots.js';
import { encodeTerms, KIND, MARK, type Term, termId } from './terms.js';
import { MOST_RARITY, UNKNOWN_NAME_RARITY, type WordPrior } from './word-prior.js';

const READ_WORDS = 450;
const TITLE_WORDS = 40;
/** So many first words stand in for a missing title. */
const UNTITLED_WORDS = 12;
const LEAD_WORDS = 45;
/** Places, weekdays and pairs of words are taken from the opening alone. */
const OPENING_WORDS = 100;
const KEPT_WORDS = 80;
const KEPT_PHRASES = 30;
const TITLE_STRESS = 1.5;
/** A word this far into the text counts half as much as the first. */
const HALF_STRESS_WORDS = 200;
/** A shorter name may as well be a word of the news. */
const SHORTEST_PUBLISHER = 8;
const LONGEST_SHOWN_WORD = 40;

const WEEKDAYS = new Set(
  ['mon', 'tues', 'wednes', 'thurs', 'fri', 'satur', 'sun'].map((day) => toToken(`${day}day`, 'en').hash),
);

interface Sighting extends Term {
  token: Token;
  /** Above zero, its capitals say that it is a name. */
  nameVotes: number;
  usuallyName: boolean | undefined;
}

/** The terms of one article, as its parts are read. */
class Sightings {
  readonly words = new Map<number, Sighting>();
  readonly phrases = new Map<number, Term>();

  constructor(
    private readonly language: string,
    private readonly prior: WordPrior,
    private readonly untitledWords: number,
  ) {}

  /** `position` counts the words of the text before these. */
  read(tokens: readonly Token[], position: number, part: 'title' | 'body'): void {
    const votes = nameEvidence(tokens, this.language);
    let previous: Sighting | undefined;
    for (let i = 0; i < tokens.length; i++) {
      if (tokens[i].isStop) continue;
      const isOpening = position + i < OPENING_WORDS;
      const isWeekday = tokens[i].isCapitalized && WEEKDAYS.has(tokens[i].hash);
      if (isWeekday && !isOpening) continue;
      const word = this.#sighting(tokens[i], isWeekday ? KIND.weekday : tokens[i].isNumber ? KIND.number : KIND.word);
      const isTitle = part === 'title' || position + i < this.untitledWords;
      const stress = isTitle ? TITLE_STRESS : 1 / (1 + (position + i) / HALF_STRESS_WORDS);
      word.stress += stress;
      word.nameVotes += votes[i];
      word.marks |= (part === 'body' ? MARK.body : 0) | (isTitle ? MARK.title : 0);
      if (position + i < LEAD_WORDS) word.marks |= MARK.lead;
      if (isOpening && isPlaceAt(tokens, i)) word.marks |= MARK.place;
      if (isOpening && previous) this.#readPhrase(previous, word, stress);
      previous = word;
    }
  }

  readPlace(tokens: readonly Token[]): void {
    for (const token of tokens) {
      if (token.isStop) continue;
      const word = this.#sighting(token, KIND.word);
      word.stress++;
      word.nameVotes++;
      word.marks |= MARK.lead | MARK.place;
    }
  }

  #sighting(token: Token, kind: number): Sighting {
    const id = termId(rootHash(token, this.language), kind);
    let word = this.words.get(id);
    if (!word) {
      const { rarity, isName: usuallyName } = this.prior(token, this.language);
      word = { id, stress: 0, rarity, marks: 0, token, nameVotes: 0, usuallyName };
      this.words.set(id, word);
    }
    return word;
  }

  #readPhrase(first: Term, second: Term, stress: number): void {
    const id = termId(Math.imul(first.id, 0x2c1b3c6d) ^ Math.imul(second.id >> 2, 0x297a2d39), KIND.phrase);
    const rarity = Math.min(MOST_RARITY, 2 + (first.rarity + second.rarity) / 2);
    if (!this.phrases.has(id)) this.phrases.set(id, { id, stress, rarity, marks: 0 });
  }
}

/** What clustering needs of an article, and how each of its terms was written. */
export function profileOf(report: Report, dateline: string, prior: WordPrior): { profile: Profile; words: string } {
  const language = baseLanguage(report.language);
  const title = tokenize(bareTitle(report) || slugOf(report.url), language).slice(0, TITLE_WORDS);
  const sightings = new Sightings(language, prior, title.length > 0 ? 0 : UNTITLED_WORDS);
  sightings.read(title, 0, 'title');
  const body: number[] = [];
  for (const sentence of report.sentences) {
    if (body.length >= READ_WORDS) break;
    if (body.length > 0 && isAboutPublisher(sentence, report)) continue;
    const tokens = sharedTokens(sentence, language);
    sightings.read(tokens, body.length, 'body');
    for (const token of tokens) body.push(token.hash);
  }
  sightings.readPlace(tokenize(dateline, language));

  const words = [...sightings.words.values()];
  for (const word of words) weigh(word);
  const kept: (Term & { token?: Token })[] = [
    ...strongest(words, KEPT_WORDS),
    ...strongest([...sightings.phrases.values()], KEPT_PHRASES),
  ].sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    profile: {
      terms: pack(encodeTerms(kept)),
      fingerprint: pack(fingerprintOf(body.length > 0 ? body : title.map((token) => token.hash))),
      length: body.length,
      isGuessed: words.every(({ token, usuallyName }) => token.isNumber || usuallyName === undefined) || undefined,
    },
    words: kept.map((term) => term.token?.word.slice(0, LONGEST_SHOWN_WORD) ?? '').join(' '),
  };
}

/** A sentence that names its own publisher, and not as a witness, is a footer that all of its items share. */
function isAboutPublisher(sentence: string, { source = '' }: Report): boolean {
  return source.length >= SHORTEST_PUBLISHER && sentence.includes(source) && !/told|said|report/.test(sentence);
}

function weigh(word: Sighting): void {
  word.stress = Math.log2(1 + word.stress);
  if (!isName(word.token, word.nameVotes, word.usuallyName)) {
    word.marks &= ~MARK.place;
    return;
  }
  word.marks |= MARK.name;
  if (word.usuallyName === undefined) word.rarity = Math.max(word.rarity, UNKNOWN_NAME_RARITY);
}

const strengthOf = (term: Term): number => term.stress * term.rarity + (term.marks & MARK.lead ? 1000 : 0);

/** Terms of the title and the lead come before all others. */
function strongest<T extends Term>(terms: T[], count: number): T[] {
  if (terms.length <= count) return terms;
  const strengths = new Float64Array(terms.length);
  for (let i = 0; i < terms.length; i++) strengths[i] = strengthOf(terms[i]);
  const least = strengths.sort()[terms.length - count];
  return terms.filter((term) => strengthOf(term) >= least).slice(0, 2 * count);
}

/** An address often spells out a missing title. */
function slugOf(url = ''): string {
  const slugs = url
    .split(/[?#]/, 1)[0]
    .split('/')
    .slice(3)
    .map((part) => part.split(/[-_]/).filter((word) => /^[a-z]+$/i.test(word)));
  return slugs.findLast((words) => words.length >= 4)?.join(' ') ?? '';
}
