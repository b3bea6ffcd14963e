// What a page's layout leaves inside a sentence when a scraper takes its text.
import { listedTags } from '../english/lexicon/word-tags.js';
import { isOpener } from '../text/abbreviations.js';

/**
 * A pop-up card on a name gives the name again, then headlines: "Ann Lee Ann Marie LeeLee visits… MORE said".
 * What is kept is the surname: not a first name, which the same surname follows twice, nor the "Mc" of one.
 */
const NAME_CARD =
  /\b([A-Z][\p{L}'’-]{1,30}?)(?: |(?<=\p{Ll}{2}))(?=(\S+))(?:[A-Z(][\p{L}.()'’-]{0,24} (?:de |van )?){1,4}\1(?!\p{Ll}| (?:\S+ ){0,3}\2).{20,700}? MORE\b(?! [A-Z]{2})(?: (?=['’]s))?/gu;

function withoutNameCards(text: string): string {
  if (!text.includes('MORE')) return text;
  // The pattern is slow, and a card lies within one line.
  const lines = text.split('\n').map((line) => (line.includes(' MORE') ? line.replace(NAME_CARD, '$1') : line));
  // Cleaning a text twice must give what cleaning it once does.
  return lines.some((line) => line.includes(' MORE') && line.search(NAME_CARD) >= 0) ? text : lines.join('\n');
}

/** A large first letter is set apart from its word: "T hree senators". A label may stand before it. "B and Q" is a name. */
const DROP_CAP = /^((?:[A-Z]{2,12} ){0,3}["“‘]?)([B-HJ-Z]) (?!(?:and|or|[ai]s|to) )([A-Z]{2,20}|[a-z]{2,20})\b/m;
const OPENING_CHARACTERS = 1_000;

function withDropCapJoined(text: string): string {
  const match = DROP_CAP.exec(text.slice(0, OPENING_CHARACTERS));
  if (!match) return text;
  const [, before, letter, rest] = match;
  const gap = match.index + before.length + 1;
  const joined = text.slice(0, gap) + text.slice(gap + 1);
  // No lexicon has every name, but after a label small letters can only be the rest of a word.
  const isWord =
    (before.length > 10 && /^[a-z]/.test(rest)) ||
    isOpener(letter + rest) ||
    listedTags((letter + rest).toLowerCase()) !== undefined;
  const isSure = isWord && !DROP_CAP.test(joined.slice(0, OPENING_CHARACTERS));
  return isSure ? joined : text;
}

/** A live share price beside a firm's name: "Orlo ORL, -0.17% said". */
const SHARE_PRICE = /(?<=[a-z.])(?: [A-Z][A-Z.]{0,6}, [+-]\d{1,3}\.\d\d%)+/g;

const withoutSharePrices = (text: string): string =>
  text.includes('%') && /, [+-]\d/.test(text) ? text.replace(SHARE_PRICE, '') : text;

export const withoutLayout = (text: string): string => withDropCapJoined(withoutSharePrices(withoutNameCards(text)));
