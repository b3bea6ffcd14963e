import { mixIn, type Token, Vocabulary } from './vocabulary.js';
import { UNSPACED_SCRIPTS } from './words.js';

export type { Token };

const CACHED_LANGUAGES = 64;
const vocabularies = new Map<string, Vocabulary>();

/** "pt-BR" is "pt". */
export function baseLanguage(language: string): string {
  if (language === 'en') return 'en';
  return language.length === 2 ? language.toLowerCase() : language.toLowerCase().split(/[-_]/)[0];
}

function vocabularyOf(language: string): Vocabulary {
  let vocabulary = vocabularies.get(language);
  if (!vocabulary) {
    if (vocabularies.size >= CACHED_LANGUAGES) vocabularies.clear();
    vocabulary = new Vocabulary(language);
    vocabularies.set(language, vocabulary);
  }
  return vocabulary;
}

const LETTER = 1;
const DIGIT = 2;
const UNSPACED = 3;
const OTHER = 4;
const KINDS = new Uint8Array(0x10000);
const UNSPACED_LETTER = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (UNSPACED_LETTER.test(character)) return UNSPACED;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  return /[\p{L}\p{M}]/u.test(character) ? LETTER : OTHER;
}

function kindOf(code: number): number {
  KINDS[code] ||= classify(code);
  return KINDS[code];
}

const kindAt = (text: string, index: number): number => (index < text.length ? kindOf(text.charCodeAt(index)) : OTHER);

/** Whether the mark at `index` lies inside a word: "1,400", "U.S.", "don't", or a soft hyphen. */
function joins(text: string, start: number, index: number, isEnglish: boolean): boolean {
  const mark = text[index];
  const next = kindAt(text, index + 1);
  if (next === DIGIT) return (mark === '.' || mark === ',') && kindAt(text, index - 1) === DIGIT;
  if (next !== LETTER) return false;
  if (mark === '.') return (index - start === 1 || text[index - 2] === '.') && kindAt(text, index + 2) === OTHER;
  return mark === '\u00ad' || (isEnglish && (mark === "'" || mark === '’'));
}

const SHARED_CODES = new Uint16Array(4_096);
const SHARED_SPANS = new Int32Array(3 * SHARED_CODES.length);
const SHARED_BYTES = Buffer.from(SHARED_CODES.buffer);

/** A text's characters and then a space, until the next call. V8 reads these far faster than a slice of a string. */
function codesOf(text: string): Uint16Array {
  const codes = text.length < SHARED_CODES.length ? SHARED_CODES : new Uint16Array(text.length + 1);
  (codes === SHARED_CODES ? SHARED_BYTES : Buffer.from(codes.buffer)).write(text, 'utf16le');
  codes[text.length] = 32;
  return codes;
}

/** Node's segmenter takes time quadratic in its input. */
const LONGEST_UNSPACED_RUN = 200;
let segmenter: Intl.Segmenter | undefined;

/** Adds to `count` spans, and gives their new number. */
function addUnspacedWords(text: string, start: number, end: number, spans: Int32Array, count: number): number {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  let at = 3 * count;
  for (const { segment, index } of segmenter.segment(text.slice(start, end))) {
    let mix = 0;
    for (let i = 0; i < segment.length; i++) mix = mixIn(mix, segment.charCodeAt(i));
    spans[at++] = start + index;
    spans[at++] = start + index + segment.length;
    spans[at++] = mix;
  }
  return at / 3;
}

const LINK = /(?:https?:\/\/|\bwww\.|(?<![\w.-])(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,12}\/)[!-~]*/g;

const mayHoldLink = (text: string): boolean => text.includes('/') || text.includes('www.');

export const holdsLink = (text: string): boolean => mayHoldLink(text) && text.search(LINK) >= 0;

/** The words and numbers of a text, in any script, without punctuation or links. Hyphens part words. */
export function tokenize(whole: string, language: string): Token[] {
  const text = mayHoldLink(whole) ? whole.replace(LINK, ' ') : whole;
  const base = baseLanguage(language);
  const codes = codesOf(text);
  const spans = codes === SHARED_CODES ? SHARED_SPANS : new Int32Array(3 * codes.length);
  let count = 0;
  for (let end = 0, { length } = text; end < length; ) {
    const start = end++;
    const first = codes[start];
    if (first === 32) continue;
    const kind = kindOf(first);
    if (kind <= DIGIT) {
      let mix = first;
      for (; ; end++) {
        const code = codes[end];
        const isLowerCase = code >= 97 && code <= 122;
        if (!isLowerCase && (code === 32 || (kindOf(code) > DIGIT && !joins(text, start, end, base === 'en')))) break;
        mix = mixIn(mix, code);
      }
      spans[3 * count] = start;
      spans[3 * count + 1] = end;
      spans[3 * count++ + 2] = mix;
    } else if (kind === UNSPACED) {
      while (kindAt(text, end) === UNSPACED && end - start < LONGEST_UNSPACED_RUN) end++;
      count = addUnspacedWords(text, start, end, spans, count);
    }
  }
  return vocabularyOf(base).tokensAt(text, codes, spans, count);
}

/** Enough for the sentences of the article in hand. */
const RECENT_TEXTS = 256;
const recentTexts = new Array<string>(RECENT_TEXTS).fill('');
const recentTokens = new Array<readonly Token[]>(RECENT_TEXTS).fill([]);

/** The same, for a sentence that several steps ask about in turn. */
export function sharedTokens(text: string, language: string): readonly Token[] {
  if (baseLanguage(language) !== 'en' || text === '' || text.length >= SHARED_CODES.length)
    return tokenize(text, language);
  // A Map would read the whole text for its hash.
  const slot = mixIn(text.charCodeAt(text.length >> 1), text.length) % RECENT_TEXTS;
  if (recentTexts[slot] !== text) {
    recentTokens[slot] = tokenize(text, 'en');
    recentTexts[slot] = text;
  }
  return recentTokens[slot];
}

/** The token of a single word, with its cached stem. */
export function toToken(word: string, language: string): Token {
  return vocabularyOf(baseLanguage(language)).tokenOf(word);
}

/** One token for each spelling, in the order of their first use. */
export const distinctTokens = (tokens: readonly Token[]): Token[] => [
  ...new Map(tokens.map((token) => [token.word, token])).values(),
];

/** Whether a word of a sentence has a capital that opening the sentence does not explain. */
export const isCapitalizedWithin = (tokens: readonly Token[], { isCapitalized, word }: Token): boolean =>
  isCapitalized && word !== tokens[0].word;

/** Whether one of the tokens has the stem with this hash. */
export function holdsStem(tokens: readonly Token[], hash: number): boolean {
  for (let i = 0; i < tokens.length; i++) if (tokens[i].hash === hash) return true;
  return false;
}

/** The stems of a text's words, without stop words. */
export function contentTerms(text: string, language: string): string[] {
  return tokenize(text, language)
    .filter((token) => !token.isStop)
    .map((token) => token.stem);
}
