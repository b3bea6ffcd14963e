import type { Profile } from '../schema/analyzed.js';
import type { Report } from '../schema/story-changes.js';
import { fingerprintOf } from '../text/fingerprint.js';
import { isName, isPlaceAt, nameEvidence } from '../text/names.js';
import { baseLanguage, sharedTokens, type Token, tokenize, toToken } from '../text/terms.js';
import { bareTitle } from '../text/titles.js';
import { pack } from './packing.js';
import { leastOfLargest } from './ranking.js';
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
  /** A phrase has none. */
  token: Token | undefined;
  /** Above zero, its capitals say that it is a name. */
  nameVotes: number;
  usuallyName: boolean | undefined;
  /** The next term in its slot. */
  next: Sighting | undefined;
}

const SLOT_BITS = 9;
const slotOf = (id: number): number => (id >> (32 - SLOT_BITS)) + (1 << (SLOT_BITS - 1));

/** The terms of one article, as its parts are read. */
class Sightings {
  readonly words: Sighting[] = [];
  readonly phrases: Sighting[] = [];
  /** The two words of each phrase. */
  readonly #parts: Sighting[] = [];
  /** By the first bits of the id. That is quicker than a Map, and leaves little to sort. */
  readonly #slots = new Array<Sighting | undefined>(2 ** SLOT_BITS).fill(undefined);

  constructor(
    private readonly language: string,
    private readonly untitledWords: number,
  ) {}

  /** `position` counts the words of the text before these. */
  read(tokens: readonly Token[], position: number, part: 'title' | 'body'): void {
    const votes = nameEvidence(tokens, this.language);
    let previous: Sighting | undefined;
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      if (token.isStop) continue;
      const isOpening = position + i < OPENING_WORDS;
      const isWeekday = token.isCapitalized && WEEKDAYS.has(token.hash);
      if (isWeekday && !isOpening) continue;
      const word = this.#word(token, isWeekday ? KIND.weekday : token.isNumber ? KIND.number : KIND.word);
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
      const word = this.#word(token, KIND.word);
      word.stress++;
      word.nameVotes++;
      word.marks |= MARK.lead | MARK.place;
    }
  }

  /** Once all is read, gives each term its rarity. */
  lookUp(prior: WordPrior): void {
    for (let i = 0; i < this.words.length; i++) {
      const word = this.words[i];
      const { rarity, isName: usuallyName } = prior(word.token as Token, this.language);
      word.rarity = rarity;
      word.usuallyName = usuallyName;
    }
    const parts = this.#parts;
    for (let i = 0; i < this.phrases.length; i++)
      this.phrases[i].rarity = Math.min(MOST_RARITY, 2 + (parts[2 * i].rarity + parts[2 * i + 1].rarity) / 2);
  }

  /** Puts some of the terms in order of id. Nothing can be read after that. */
  sorted(terms: readonly Sighting[]): Sighting[] {
    const slots = this.#slots.fill(undefined);
    for (let i = 0; i < terms.length; i++) this.#hold(terms[i]);
    const sorted: Sighting[] = [];
    for (let slot = 0; slot < slots.length; slot++) {
      for (let term = slots[slot]; term; term = term.next) {
        let at = sorted.push(term) - 1;
        for (; at > 0 && sorted[at - 1].id > term.id; at--) sorted[at] = sorted[at - 1];
        sorted[at] = term;
      }
    }
    return sorted;
  }

  #word(token: Token, kind: number): Sighting {
    const id = termId(rootHash(token, this.language), kind);
    return this.#find(id) ?? this.#add(this.words, id, token);
  }

  #readPhrase(first: Sighting, second: Sighting, stress: number): void {
    const id = termId(Math.imul(first.id, 0x2c1b3c6d) ^ Math.imul(second.id >> 2, 0x297a2d39), KIND.phrase);
    if (this.#find(id)) return;
    this.#add(this.phrases, id, undefined).stress = stress;
    this.#parts.push(first, second);
  }

  #find(id: number): Sighting | undefined {
    let term = this.#slots[slotOf(id)];
    while (term && term.id !== id) term = term.next;
    return term;
  }

  #add(list: Sighting[], id: number, token: Token | undefined): Sighting {
    const term = { id, stress: 0, rarity: 0, marks: 0, token, nameVotes: 0, usuallyName: undefined, next: undefined };
    list.push(term);
    this.#hold(term);
    return term;
  }

  #hold(term: Sighting): void {
    term.next = this.#slots[slotOf(term.id)];
    this.#slots[slotOf(term.id)] = term;
  }
}

/** What clustering needs of an article, and how each of its terms was written. */
export function profileOf(report: Report, dateline: string, prior: WordPrior): { profile: Profile; words: string } {
  const language = baseLanguage(report.language);
  const title = sharedTokens(bareTitle(report) || slugOf(report.url), language).slice(0, TITLE_WORDS);
  const sightings = new Sightings(language, title.length > 0 ? 0 : UNTITLED_WORDS);
  sightings.read(title, 0, 'title');
  const body: number[] = [];
  for (const sentence of report.sentences) {
    if (body.length >= READ_WORDS) break;
    if (body.length > 0 && isAboutPublisher(sentence, report)) continue;
    const tokens = sharedTokens(sentence, language);
    sightings.read(tokens, body.length, 'body');
    addHashes(tokens, body);
  }
  if (dateline) sightings.readPlace(tokenize(dateline, language));
  sightings.lookUp(prior);

  const { words, phrases } = sightings;
  words.forEach(weigh);
  const kept = sightings.sorted(strongest(words, KEPT_WORDS).concat(strongest(phrases, KEPT_PHRASES)));
  return {
    profile: {
      terms: pack(encodeTerms(kept)),
      fingerprint: pack(fingerprintOf(body.length > 0 ? body : title.map((token) => token.hash))),
      length: body.length,
      isGuessed: words.every(({ token, usuallyName }) => token?.isNumber || usuallyName === undefined) || undefined,
    },
    words: kept.map((term) => term.token?.word.slice(0, LONGEST_SHOWN_WORD) ?? '').join(' '),
  };
}

function addHashes(tokens: readonly Token[], hashes: number[]): void {
  for (let i = 0; i < tokens.length; i++) hashes.push(tokens[i].hash);
}

/** A sentence that names its own publisher, and not as a witness, is a footer that all of its items share. */
function isAboutPublisher(sentence: string, { source = '' }: Report): boolean {
  return source.length >= SHORTEST_PUBLISHER && sentence.includes(source) && !/told|said|report/.test(sentence);
}

function weigh(word: Sighting): void {
  word.stress = Math.log2(1 + word.stress);
  if (!isName(word.token as Token, word.nameVotes, word.usuallyName)) {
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
  const least = leastOfLargest(terms.map(strengthOf), count);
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
