import { remembered } from '../../schema/remembered.js';
import { isAbbreviation } from '../../text/abbreviations.js';
import { findNumbers } from '../../text/numbers.js';
import { wordSet } from '../../text/stop-words.js';
import { type Entry, entryOf, fixedEntry, type Kind, opensFixedPhrase } from '../lexicon/entries.js';
import { isListedKey, phrasalKey } from '../lexicon/paraphrases.js';
import { listedTags } from '../lexicon/word-tags.js';
import type { Word } from './structure.js';

const TOKEN =
  /(?:\p{L}\.){2,}|[ap]\.m\b|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:&|\.(?=com|org|net)|'(?!(?:s|ll|re|ve|m|d)\b)(?=\p{L}))[\p{L}\p{N}]+)*|'(?:s|ll|re|ve|m|d)\b|--+|\S/iuy;
const AGE = /[ -]years?[ -]olds?\b/y;
const CLOCK = /^[ap]\.?m\.?$/i;
const PARTICLES = wordSet('up down out off away over into place part');
const LONGEST_PHRASE = 4;

const QUOTATION_MARKS = /``|''|[“”„«»‘’`]/g;
const CONTRACTED_NOT = /n't$|^cannot$/i;
const BEFORE_NOT: Record<string, string> = { wo: 'will', ca: 'can', sha: 'shall' };
const CLITICS: Record<string, string> = { "'ll": 'will', "'re": 'are', "'ve": 'have', "'m": 'am', "'d": 'would' };
const BEFORE_CONTRACTED_IS = /^(?:it|he|she|that|there|who|what)$/;
const NUMBER_SIGN = /no(?:\. ?(?=\d)| (?=1\b))/iy;

/** Each mark keeps its length, so that offsets hold. */
const withPlainQuotes = (sentence: string): string =>
  sentence.replace(QUOTATION_MARKS, (mark) => ('‘’`'.includes(mark) ? "'" : '"'.padEnd(mark.length)));

function makeWord(text: string, lower: string, entry: Entry = entryOf(lower)): Word {
  const { key, kind, tags } = entry;
  return {
    index: 0,
    sentence: 0,
    start: 0,
    end: 0,
    text,
    lower,
    key,
    kind: kind ?? 'noun',
    isOpen: kind === undefined,
    tags,
    quotation: 0,
    isHyphenated: false,
    form: undefined,
    phrase: undefined,
    clause: undefined,
  };
}

const NO_TAGS: readonly string[] = [];
const closedEntry = (key: string, kind: Kind): Entry => ({ key, kind, tags: NO_TAGS });

function classify(text: string): { lower: string; entry: Entry } {
  const listed = (lower: string): { lower: string; entry: Entry } => ({ lower, entry: entryOf(lower) });
  const lower = text.toLowerCase();
  if (/^(?:US|U\.S\.(?:A\.)?|u\.s\.)$/.test(text)) return listed('usa');
  if (lower === "'s") return { lower, entry: closedEntry(lower, 'possessive') };
  if (isLetter(text.charCodeAt(0)) || /[\p{L}\p{N}]/u.test(text))
    return listed(text.includes('.') && /^(?:\p{L}\.)+\p{L}?$/u.test(text) ? lower.replaceAll('.', '') : lower);
  if (text === '&' || fixedEntry(text)) return listed(text === '&' ? 'and' : text);
  if (/\p{Sc}/u.test(text)) return { lower, entry: closedEntry(text, 'noun') };
  return { lower, entry: closedEntry(/^[-–—]/.test(text) ? '-' : text, 'mark') };
}

const classified = remembered(50_000, classify);

function wordFor(text: string): Word {
  const { lower, entry } = classified(text);
  return makeWord(text, lower, entry);
}

function clockWord(text: string): Word {
  const lower = `${text[0].toLowerCase()}m`;
  return makeWord(text, lower, closedEntry(lower, 'noun'));
}

// Most characters are ASCII, and a pattern with a Unicode class takes many times as long as these tests do.
const FIRST_NON_ASCII = 128;
const [SPACE, COMMA] = [32, 44];
const isCapital = (code: number): boolean => code >= 65 && code <= 90;
const isLetter = (code: number): boolean => isCapital(code) || (code >= 97 && code <= 122);

function isAlphanumericAt(text: string, index: number): boolean {
  if (index < 0 || index >= text.length) return false;
  const code = text.charCodeAt(index);
  return code < FIRST_NON_ASCII ? isLetter(code) || (code >= 48 && code <= 57) : /[\p{L}\p{N}]/u.test(text[index]);
}

const isJoiner = (mark: string): boolean => mark === '-' || mark === ':' || mark === '/' || mark === '–';

/** Where the token that starts here ends, or -1 for white space. */
function tokenEnd(text: string, start: number): number {
  const first = text.charCodeAt(start);
  if (first === SPACE) return -1;
  if (first === COMMA) return start + 1;
  for (let end = start; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code === SPACE || code === COMMA) return end;
    if (!isLetter(code)) break;
  }
  TOKEN.lastIndex = start;
  return TOKEN.test(text) ? TOKEN.lastIndex : -1;
}

/** A quotation may hold several sentences. */
function endsSentence(text: string, index: number, last: Word | undefined): boolean {
  if (index === text.length - 1) return false;
  const next = /^[ "']{0,3}(\p{Lu}\p{Ll}*)/u.exec(text.slice(index + 1, index + 20))?.[1];
  return next !== undefined && last !== undefined && !isAbbreviation(last.text, next, 'en');
}

/** The full word behind "'ll", the "'s" of "it's", or the "No." of "No. 1". */
function spelledOut(token: string, text: string, index: number, last: Word | undefined): string {
  if (token.length > 3 || (token[0] !== "'" && token[0] !== 'n' && token[0] !== 'N')) return token;
  const lower = token.toLowerCase();
  if (lower === "'s") return BEFORE_CONTRACTED_IS.test(last?.lower ?? '') ? 'is' : token;
  NUMBER_SIGN.lastIndex = index;
  return lower === 'no' && NUMBER_SIGN.test(text) ? 'number' : (CLITICS[lower] ?? token);
}

/** Quotation marks are not words: each word notes the quotation that it stands in. */
function split(text: string): Word[] {
  const numbers = findNumbers(text);
  const words: Word[] = [];
  let quotations = 0;
  let openMark = '';
  let nextNumber = 0;
  const add = (word: Word, start: number, end: number): void => {
    word.start = start;
    word.end = end;
    word.quotation = openMark ? quotations : 0;
    word.isHyphenated =
      start > 1 && isJoiner(text[start - 1]) && isAlphanumericAt(text, start - 2) && word.kind !== 'mark';
    words.push(word);
  };
  for (let end = 0; end < text.length; ) {
    const index = end;
    end = tokenEnd(text, index);
    if (end < 0) {
      end = index + 1;
      continue;
    }
    const token = text.slice(index, end);
    const last = words.length > 0 ? words[words.length - 1] : undefined;
    const touchesBefore = index > 0 && (isAlphanumericAt(text, index - 1) || text[index - 1] === '%');
    while (nextNumber < numbers.length && numbers[nextNumber].start < index) nextNumber++;
    const number = nextNumber < numbers.length ? numbers[nextNumber] : undefined;
    let word: Word;
    if (number?.start === index) {
      AGE.lastIndex = number.end;
      end = AGE.test(text) ? AGE.lastIndex : number.end;
      const written = text.slice(index, end);
      word = makeWord(
        written,
        written.toLowerCase(),
        closedEntry(`#${number.value}${number.ordinal ? 'th' : ''}`, 'number'),
      );
    } else if (token === '"' || token === "'") {
      const touchesAfter = isAlphanumericAt(text, index + 1);
      const owns = token === "'" && !touchesAfter && last?.lower.endsWith('s');
      if (token === openMark && (token === '"' || !touchesAfter)) openMark = '';
      else if (owns) add(wordFor("'s"), index, index + 1);
      else if (!openMark && !touchesBefore) [openMark, quotations] = [token, quotations + 1];
      continue;
    } else if (token === '.' && endsSentence(text, index, last)) word = wordFor(';');
    else if (token === '.' || (touchesBefore && isJoiner(token) && isAlphanumericAt(text, index + 1))) continue;
    else if (last?.kind === 'number' && CLOCK.test(token)) word = clockWord(token);
    else if ((text[end - 1] === 't' || text[end - 1] === 'T') && CONTRACTED_NOT.test(token)) {
      const verb = token.slice(0, -3);
      // A tokenized text has "wo n't".
      const spaced = verb ? undefined : words.pop();
      const written = spaced?.text ?? verb;
      const start = spaced?.start ?? index;
      if (written) add(wordFor(BEFORE_NOT[written.toLowerCase()] ?? written), start, start + written.length);
      add(wordFor('not'), index + verb.length, end);
      continue;
    } else word = wordFor(spelledOut(token, text, index, last));
    add(word, index, end);
  }
  return words;
}

function joined(parts: readonly Word[], entry: Entry): Word {
  const word = makeWord(parts.map(({ text }) => text).join(' '), parts.map(({ lower }) => lower).join(' '), entry);
  word.quotation = parts[0].quotation;
  word.start = parts[0].start;
  word.end = parts[parts.length - 1].end;
  return word;
}

/** Joins fixed phrases such as "at least" into one word. */
function joinPhrases(words: Word[]): void {
  for (let at = 0; at + 1 < words.length; at++) {
    if (!opensFixedPhrase(words[at].lower, words[at + 1].lower)) continue;
    for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 1; length--) {
      const parts = words.slice(at, at + length);
      const lower = parts.map((word) => word.lower).join(' ');
      const entry = fixedEntry(lower);
      const next = words[at + length];
      if (!entry || (/^(?:up|close) to$/.test(lower) && !opensAmount(next, words[at + length + 1]))) continue;
      if (/^(?:due|subject) to$/.test(lower) && (next?.tags[0] === 'VB' || next?.key === 'be')) continue;

      words.splice(at, length, joined(parts, entry));
      break;
    }
  }
}

/** Joins the phrasal verbs that mean what other verbs do. "Call off" is no kind of "call". */
function joinPhrasalVerbs(words: Word[]): void {
  for (let at = words.length - 1; at > 0; at--) {
    const verb = words[at - 1];
    const particle = words[at];
    if (!verb.isOpen || !PARTICLES.has(particle.lower) || particle.isHyphenated) continue;
    const key = phrasalKey(verb, particle);
    if (!isListedKey(key) || words[at - 2]?.kind === 'determiner') continue;
    const tags = verb.tags.filter((tag) => tag.startsWith('VB'));
    if (tags.length > 0) words.splice(at - 1, 2, joined([verb, particle], { key, kind: undefined, tags }));
  }
}

export function opensAmount(word: Word | undefined, next: Word | undefined): boolean {
  if (!word) return false;
  return word.kind === 'number' || word.lower === 'half' || (next?.kind === 'number' && /^\p{Sc}$/u.test(word.text));
}

function isCapitalized(word: Word | undefined): boolean {
  if (!word) return false;
  const code = word.text.charCodeAt(0);
  return code < FIRST_NON_ASCII ? isCapital(code) : /^\p{Lu}/u.test(word.text);
}

/** Where every word would have a capital, the lexicon decides. */
function isListedName(word: Word, next: Word | undefined, isTitleCase: boolean): boolean {
  const [asWritten, inLowerCase] = [listedTags(word.text), listedTags(word.lower)];
  if (!inLowerCase) return asWritten ? /^(?:NNP|JJ)/.test(asWritten[0]) : !/(?:ing|ly)$/.test(word.lower);
  if (asWritten?.join() === 'NNP' && !word.lower.endsWith('s')) return true;
  return !isTitleCase && isCapitalized(next) && next?.kind !== 'time' && (asWritten ?? inLowerCase)[0].startsWith('N');
}

function markNames(words: Word[]): void {
  const isPlainWord = (word: Word): boolean => (word.isOpen || word.kind === 'auxiliary') && /^\p{Ll}/u.test(word.text);
  const isTitleCase = words.length > 4 && !words.some(isPlainWord);
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const before = at > 0 ? words[at - 1] : undefined;
    const next = at + 1 < words.length ? words[at + 1] : undefined;
    if (word.lower === 'may' || word.lower === 'march') {
      const standsAlone = isCapitalized(word) && !isTitleCase && !isCapitalized(before);
      if (
        standsAlone ||
        before?.kind === 'preposition' ||
        (before?.kind === 'number' && !next?.isOpen && next?.kind !== 'auxiliary') ||
        next?.kind === 'number'
      ) {
        Object.assign(word, { kind: 'time', key: `month ${word.lower}`, isOpen: false });
      }
    }
    if (!isCapitalized(word) || word.text === word.lower) continue;
    if (word.kind === 'number' || word.kind === 'time' || word.kind === 'name') continue;
    const opens =
      !before || (before.key.length === 1 && ':;-'.includes(before.key)) || word.quotation > before.quotation;
    const isTelling = !opens && !isTitleCase;
    const isAcronym = !word.isOpen && !isTitleCase && /^\p{Lu}{2,4}$/u.test(word.text);
    const isName = word.isOpen
      ? isTelling || isListedName(word, next, isTitleCase)
      : word.kind !== 'noun' && (isAcronym || (isTelling && word.lower !== 'i' && word.lower !== 'the'));
    if (!isName) continue;
    word.kind = 'name';
    word.isOpen = false;
  }
}

/** The words of one sentence. Those that are `isOpen` still need their kind from `tag`. */
export function readWords(sentence: string): Word[] {
  const words = split(withPlainQuotes(sentence));
  joinPhrases(words);
  markNames(words);
  joinPhrasalVerbs(words);
  return words;
}
