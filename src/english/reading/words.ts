import { isAbbreviation } from '../../text/abbreviations.js';
import { findNumbers, type NumberSpan } from '../../text/numbers.js';
import { type Entry, FIXED_PHRASES, fixedEntry } from '../lexicon/entries.js';
import { isListedKey, phrasalKey } from '../lexicon/paraphrases.js';
import { closedEntry, newSpelling, type Spelling, spellingAt, spellingOf } from '../lexicon/spellings.js';
import { AMBIGUOUS_MONTH, CAPITALIZED, FIXED_OPENER, has, PARTICLE, SMALL } from '../lexicon/traits.js';
import { listedTags, NO_TAGS, withTag } from '../lexicon/word-tags.js';
import { type Word, wordAt } from './structure.js';

const TOKEN =
  /(?:\p{L}\.){2,}|[ap]\.m\b|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:&|\.(?=com|org|net)|'(?!(?:s|ll|re|ve|m|d)\b)(?=\p{L}))[\p{L}\p{N}]+)*|'(?:s|ll|re|ve|m|d)\b|--+|\S/iuy;
const AGE = /[ -]years?[ -]olds?\b/y;
const CLOCK = /^[ap]\.?m\.?$/i;
const LONGEST_PHRASE = 4;

const QUOTATION_MARKS = /``|''|[“”„«»‘’`]/g;
const CONTRACTED_NOT = /n't$|^cannot$/i;
const BEFORE_NOT = new Map(Object.entries({ wo: 'will', ca: 'can', sha: 'shall' }));
const CLITICS: Record<string, string> = { "'ll": 'will', "'re": 'are', "'ve": 'have', "'m": 'am', "'d": 'would' };
const BEFORE_CONTRACTED_IS = /^(?:it|he|she|that|there|who|what)$/;
const NUMBER_SIGN = /no(?:\. ?(?=\d)| (?=1\b))/iy;

/** Each mark keeps its length, so that offsets hold. */
const withPlainQuotes = (sentence: string): string =>
  sentence.replace(QUOTATION_MARKS, (mark) => ('‘’`'.includes(mark) ? "'" : '"'.padEnd(mark.length)));

function makeWord({ text, lower, key, kind, tags, traits }: Spelling, start: number, end: number): Word {
  return {
    index: 0,
    sentence: 0,
    start,
    end,
    text,
    lower,
    key,
    kind: kind ?? 'noun',
    isOpen: kind === undefined,
    tags,
    traits,
    quotation: 0,
    isHyphenated: false,
    form: undefined,
    phrase: undefined,
    clause: undefined,
  };
}

function clockSpelling(text: string): Spelling {
  const lower = `${text[0].toLowerCase()}m`;
  return newSpelling(text, lower, closedEntry(lower, 'noun'));
}

function numberAt(text: string, { start, end, value, ordinal }: NumberSpan): Word {
  AGE.lastIndex = end;
  const written = text.slice(start, AGE.test(text) ? AGE.lastIndex : end);
  const entry = closedEntry(`#${value}${ordinal ? 'th' : ''}`, 'number');
  return makeWord(newSpelling(written, written.toLowerCase(), entry), start, start + written.length);
}

// Most characters are ASCII, and a pattern with a Unicode class takes many times as long as these tests do.
const FIRST_NON_ASCII = 128;
const SPACE = 32;
const COMMA = 44;
const isLetter = (code: number): boolean => (code >= 97 && code <= 122) || (code >= 65 && code <= 90);

function isAlphanumericAt(text: string, index: number): boolean {
  if (index < 0 || index >= text.length) return false;
  const code = text.charCodeAt(index);
  return code < FIRST_NON_ASCII ? isLetter(code) || (code >= 48 && code <= 57) : /[\p{L}\p{N}]/u.test(text[index]);
}

const isJoiner = (mark: string): boolean => mark === '-' || mark === ':' || mark === '/' || mark === '–';

/** Where the token that starts here ends, or -1 for white space. */
function tokenEnd(text: string, start: number): number {
  if (text.charCodeAt(start) === COMMA) return start + 1;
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

/** A sentence as far as it has been split. */
interface Splitting {
  text: string;
  words: Word[];
  quotations: number;
  /** That of the quotation that is open, if one is. */
  openMark: string | undefined;
}

function add({ text, words, quotations, openMark }: Splitting, word: Word): void {
  const { start } = word;
  if (openMark !== undefined) word.quotation = quotations;
  if (start > 1 && text.charCodeAt(start - 1) !== SPACE)
    word.isHyphenated = isJoiner(text[start - 1]) && isAlphanumericAt(text, start - 2) && word.kind !== 'mark';
  words.push(word);
}

/** For a token that its neighbours explain. Quotation marks are not words: each word notes the one that it stands in. */
function addInContext(splitting: Splitting, token: string, index: number): void {
  const { text, words, openMark } = splitting;
  const end = index + token.length;
  const last = words.length > 0 ? words[words.length - 1] : undefined;
  const touchesBefore = index > 0 && (isAlphanumericAt(text, index - 1) || text[index - 1] === '%');
  const touchesAfter = isAlphanumericAt(text, index + 1);
  if (token === '"' || token === "'") {
    const owns = token === "'" && !touchesAfter && last?.lower.endsWith('s');
    if (token === openMark && (token === '"' || !touchesAfter)) splitting.openMark = undefined;
    else if (owns) add(splitting, makeWord(spellingOf("'s"), index, end));
    else if (!openMark && !touchesBefore) {
      splitting.openMark = token;
      splitting.quotations++;
    }
  } else if (token === '.') {
    if (endsSentence(text, index, last)) add(splitting, makeWord(spellingOf(';'), index, end));
  } else if (last?.kind === 'number' && CLOCK.test(token)) add(splitting, makeWord(clockSpelling(token), index, end));
  else if (token.length > 2 && CONTRACTED_NOT.test(token)) {
    const verb = token.slice(0, -3);
    // A tokenized text has "wo n't".
    const spaced = verb ? undefined : words.pop();
    const written = spaced?.text ?? verb;
    const start = spaced?.start ?? index;
    if (written)
      add(
        splitting,
        makeWord(spellingOf(BEFORE_NOT.get(written.toLowerCase()) ?? written), start, start + written.length),
      );
    add(splitting, makeWord(spellingOf('not'), index + verb.length, end));
  } else if (!(touchesBefore && touchesAfter && isJoiner(token)))
    add(splitting, makeWord(spellingOf(spelledOut(token, text, index, last)), index, end));
}

function split(text: string): Word[] {
  const numbers = findNumbers(text);
  const splitting: Splitting = { text, words: [], quotations: 0, openMark: undefined };
  let nextNumber = 0;
  for (let end = 0; end < text.length; ) {
    const start = end;
    end = text.charCodeAt(start) === SPACE ? -1 : tokenEnd(text, start);
    if (end < 0) {
      end = start + 1;
      continue;
    }
    while (nextNumber < numbers.length && numbers[nextNumber].start < start) nextNumber++;
    if (nextNumber < numbers.length && numbers[nextNumber].start === start) {
      const number = numberAt(text, numbers[nextNumber]);
      add(splitting, number);
      end = number.end;
      continue;
    }
    const spelling = spellingAt(text, start, end);
    if (spelling.isPlain) add(splitting, makeWord(spelling, start, end));
    else addInContext(splitting, spelling.text, start);
  }
  return splitting.words;
}

function joined(parts: readonly Word[], lower: string, entry: Entry): Word {
  const spelling = newSpelling(parts.map(({ text }) => text).join(' '), lower, entry);
  const word = makeWord(spelling, parts[0].start, parts[parts.length - 1].end);
  word.quotation = parts[0].quotation;
  return word;
}

function joinPhraseAt(words: Word[], at: number): void {
  let length = 0;
  for (let tree = FIXED_PHRASES.get(words[at].lower); tree && ++length < LONGEST_PHRASE && at + length < words.length; )
    tree = tree.get(words[at + length].lower);
  for (; length > 1; length--) {
    const parts = words.slice(at, at + length);
    const lower = parts.map((word) => word.lower).join(' ');
    const entry = fixedEntry(lower);
    if (!entry) continue;
    const next = wordAt(words, at + length);
    if (/^(?:up|close) to$/.test(lower) && !opensAmount(next, wordAt(words, at + length + 1))) continue;
    if (/^(?:due|subject) to$/.test(lower) && (next?.tags[0] === 'VB' || next?.key === 'be')) continue;
    words.splice(at, length, joined(parts, lower, entry));
    return;
  }
}

/** Joins fixed phrases such as "at least" into one word. */
function joinPhrases(words: Word[]): void {
  for (let at = 0; at + 1 < words.length; at++) {
    if (has(words[at], FIXED_OPENER)) joinPhraseAt(words, at);
  }
}

/** Joins the phrasal verbs that mean what other verbs do. "Call off" is no kind of "call". */
function joinPhrasalVerbs(words: Word[]): void {
  for (let at = words.length - 1; at > 0; at--) {
    const verb = words[at - 1];
    const particle = words[at];
    if (!has(particle, PARTICLE) || !verb.isOpen || particle.isHyphenated) continue;
    const key = phrasalKey(verb, particle);
    if (!isListedKey(key) || wordAt(words, at - 2)?.kind === 'determiner') continue;
    const tags = verb.tags.filter((tag) => tag.startsWith('VB')).reduce(withTag, NO_TAGS);
    if (tags.length > 0)
      words.splice(
        at - 1,
        2,
        joined([verb, particle], `${verb.lower} ${particle.lower}`, { key, kind: undefined, tags }),
      );
  }
}

export function opensAmount(word: Word | undefined, next: Word | undefined): boolean {
  if (!word) return false;
  return word.kind === 'number' || word.lower === 'half' || (next?.kind === 'number' && /^\p{Sc}$/u.test(word.text));
}

const isCapitalized = (word: Word | undefined): boolean => word !== undefined && has(word, CAPITALIZED);

/** Where every word would have a capital, the lexicon decides. */
function isListedName(word: Word, next: Word | undefined, isTitleCase: boolean): boolean {
  const asWritten = listedTags(word.text);
  const inLowerCase = listedTags(word.lower);
  if (!inLowerCase) return asWritten ? /^(?:NNP|JJ)/.test(asWritten[0]) : !/(?:ing|ly)$/.test(word.lower);
  if (asWritten?.length === 1 && asWritten[0] === 'NNP' && !word.lower.endsWith('s')) return true;
  return !isTitleCase && isCapitalized(next) && next?.kind !== 'time' && (asWritten ?? inLowerCase)[0].startsWith('N');
}

const isPlainWord = (word: Word): boolean => has(word, SMALL) && (word.isOpen || word.kind === 'auxiliary');

function markNames(words: Word[]): void {
  const isTitleCase = words.length > 4 && !words.some(isPlainWord);
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (!has(word, CAPITALIZED | AMBIGUOUS_MONTH)) continue;
    const before = at > 0 ? words[at - 1] : undefined;
    const next = at + 1 < words.length ? words[at + 1] : undefined;
    if (has(word, AMBIGUOUS_MONTH)) {
      const standsAlone = isCapitalized(word) && !isTitleCase && !isCapitalized(before);
      if (
        standsAlone ||
        before?.kind === 'preposition' ||
        (before?.kind === 'number' && !next?.isOpen && next?.kind !== 'auxiliary') ||
        next?.kind === 'number'
      ) {
        word.kind = 'time';
        word.key = `month ${word.lower}`;
        word.isOpen = false;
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
