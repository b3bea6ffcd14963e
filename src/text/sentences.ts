import { isAbbreviation, isListedAbbreviation, isOpener } from './abbreviations.js';
import { letterPattern } from './letter-pattern.js';
import { stopWordsFor } from './stop-words.js';
import { baseLanguage } from './terms.js';
import { isSpace } from './words.js';

/** In two classes, for V8 is several times as slow at a class of more than 16 ranges. */
const MARKS = /[.!?\n"`«»]|[…。！？؟।։።“„「『]/g;
/** These end a sentence whatever follows. */
const FULL_STOPS = '。！？؟।։።';
const ENDING = /[.!?…。！？]{0,8}(?:["'”’»)\]」』）]|[“‘«](?![\p{L}\p{N}])| [»”](?=\s|$)){0,4}(?:\[\d{1,3}\])?/uy;
const NEXT_WORD = /\s{1,40}([-–—•*]\s?)?["'“‘„«»`([¿¡$£€#@\s]{0,4}([\p{L}\p{N}]{0,20})(\.?)/uy;
/** Most sentences end like this: in a word of small letters, before a capital. */
const PLAIN_END = /(?<= [a-z]{2,20})\.\s{1,4}["“]?[A-Z]/y;
const matchLastWord = letterPattern(String.raw`[\p{L}\p{M}\p{N}.]*$`);
const DOMAIN_ENDINGS = /^(?:Com|Net|Org|Gov|Edu|Info|Js|Io|Ai|Tv)$/;
const CLOSERS = new Map([
  ['"', /["”]/],
  ['“', /[”"]/],
  ['„', /[“”"]/],
  ['«', /»/],
  ['»', /«/],
  ['「', /」/],
  ['『', /』/],
  ['`', /''|"/],
]);

/** A quotation up to this long stays in one sentence, so that its marks stay balanced. */
const LONGEST_QUOTATION = 320;
/** Hard-wrapped lines have a length in this range. Any other line break ends a heading or a paragraph. */
const WRAPPED_LINE = { least: 55, most: 100 };

/** Where a quotation that opens at `index` closes in its paragraph, or -1. */
function closingQuote(text: string, index: number, closer: RegExp): number {
  const opens = '「『“„'.includes(text[index]) || index === 0 || /[\s([:—]/.test(text[index - 1]);
  if (!opens || (text[index] !== '«' && isSpace(text.charCodeAt(index + 1)))) return -1;
  const rest = text.slice(index + 1, index + LONGEST_QUOTATION);
  const length = rest.search(closer);
  if (length < 0 || rest.lastIndexOf('\n\n', length) >= 0) return -1;
  // A straight mark after a space opens the next quotation: this one was never closed.
  return rest[length] === '"' && rest[length - 1] === ' ' ? -1 : index + 1 + length;
}

function endsLine(text: string, start: number, index: number): boolean {
  const ahead = text.slice(index + 1, index + 12);
  if (/^[^\S\n]*\n/.test(ahead)) return true;
  if (/^\s*\p{Ll}/u.test(ahead)) return false;
  const before = text.slice(Math.max(0, index - WRAPPED_LINE.most - 1), index);
  const length = before.length - before.lastIndexOf('\n') - 1;
  if (/(?:,|\b(?:the|an?|of|in|to|and|by|for|at|on|with|from))\s?$/.test(before.slice(-7))) return false;
  return index - start < 2 || length < WRAPPED_LINE.least || length > WRAPPED_LINE.most;
}

/** Whether the punctuation from `index` to `end` closes a sentence. */
function endsSentence(text: string, index: number, end: number, language: string): boolean {
  if (FULL_STOPS.includes(text[index])) return !/[とっ，、]/.test(text.charAt(end)) || end === index + 1;
  PLAIN_END.lastIndex = index;
  if (PLAIN_END.test(text) && !isListedAbbreviation(text.slice(text.lastIndexOf(' ', index) + 1, index))) return true;
  NEXT_WORD.lastIndex = end;
  if (!isSpace(text.charCodeAt(end))) return isRunTogether(text, index, end, language);
  const { 1: dash, 2: next, 3: dot } = NEXT_WORD.exec(text) ?? ([] as string[]);
  if (!next) return next === '' && text[index] === '.' && !/^\s*[.,;:&\-–—_]/.test(text.slice(end, end + 4));
  if (/^\p{Ll}+$/u.test(next)) return false;
  if (text[index] !== '.') return !endsName(text, index, end, next, language);
  if (end > index + 1 && text[index + 1] !== ')') return true;
  if (text[index - 1] === ' ' && text[index - 2] === '.') return false;
  const word = wordBefore(text, index);
  // In "J. A. Smith", the "A" is no article.
  return !isAbbreviation(word, dash || (dot && next.length === 1) ? '' : next, language);
}

/** A name may hold a mark: "the retailer Hooray! Home said". An exclamation seldom ends in a name that follows a plain noun. */
function endsName(text: string, index: number, end: number, next: string, language: string): boolean {
  if (/^(?:Yahoo|Jeopardy)$/.test(wordBefore(text, index))) return true;
  if (language !== 'en' || text[index] !== '!' || end > index + 1 || isOpener(next)) return false;
  const before = text.slice(Math.max(0, index - 60), index);
  const noun = /\b(?:[Tt]he|[Aa]n?) (?:[\p{Ll}-]+ ){0,3}(\p{Ll}+),? \p{Lu}\p{L}*$/u.exec(before)?.[1];
  return noun !== undefined && !stopWordsFor(language).has(noun);
}

/** Feeds that strip their markup carelessly leave no space between paragraphs: "…police said.He was…". */
function isRunTogether(text: string, index: number, end: number, language: string): boolean {
  if (text[end] === '•') return true;
  const next = /^["“]?(\p{Lu}\p{Ll}*)[ ,]/u.exec(text.slice(end, end + 24))?.[1];
  if (!next || DOMAIN_ENDINGS.test(next) || !/\p{Ll}{2}$|\d{4}$/u.test(text.slice(Math.max(0, index - 4), index)))
    return false;
  return !isAbbreviation(wordBefore(text, index), next, language);
}

function wordBefore(text: string, index: number): string {
  const from = Math.max(0, index - 8);
  const tail = text.slice(from, index);
  const word = matchLastWord(tail)?.[0] ?? '';
  return /['’]/.test(tail.charAt(tail.length - word.length - 1)) && word.length === 1 ? '' : word;
}

/** Where the sentence that begins at `start` ends. */
function sentenceEnd(text: string, start: number, language: string): number {
  for (let from = start; ; ) {
    MARKS.lastIndex = from;
    if (!MARKS.test(text)) return text.length;
    const index = MARKS.lastIndex - 1;
    const closer = CLOSERS.get(text[index]);
    from = index + 1;
    if (closer) {
      const close = closingQuote(text, index, closer);
      // Go on from the quotation's last character, which may end the sentence.
      if (close > 0) from = Math.max(from, close - (/[ '’]/.test(text[close - 1]) ? 2 : 1));
    } else if (text[index] === '\n') {
      if (endsLine(text, start, index)) return index;
    } else {
      ENDING.lastIndex = from;
      ENDING.test(text);
      from = ENDING.lastIndex;
      if (endsSentence(text, index, from, language)) return from;
    }
  }
}

/** The sentences of a text, each an exact passage of it, found as they are asked for. */
export function* eachSentence(text: string, language: string): Generator<string> {
  const base = baseLanguage(language);
  for (let start = 0; start < text.length; start++) {
    if (isSpace(text.charCodeAt(start))) continue;
    const end = sentenceEnd(text, start, base);
    yield text.slice(start, end).trimEnd();
    start = end - 1;
  }
}

export function splitSentences(text: string, language: string): string[] {
  return [...eachSentence(text, language)];
}
