import { isYear } from '../../english/reading/phrases.js';
import { type Clause, isPlural, isPossessive, type Reading, type Word } from '../../english/reading/structure.js';

/** A number among the words of its sentence. */
export interface Quantity {
  word: Word;
  value: number;
  clause?: Clause;
  unit?: string;
  /** Such as "at least" or "about". */
  bound?: Word;
  /** The words before its bound and currency sign, the nearest first. */
  before: Word[];
  /** The rest of its phrase: "*young people*". */
  counted: Word[];
  /** The words after it and its unit. */
  after: Word[];
}

const UNITS = new Map(Object.entries({ percent: '%', dollar: '$', euro: '€', pound: '£' }));

const unitOf = (word: Word | undefined): string | undefined =>
  word && (UNITS.get(word.key) ?? (/^\p{Sc}$/u.test(word.text) ? word.text : undefined));

const isSaying = ({ key }: Word): boolean => /^(?:say|according to)$/.test(key);

export function upTo(words: readonly Word[], isEnd: (word: Word, i: number) => boolean): Word[] {
  const end = words.findIndex(isEnd);
  return words.slice(0, end < 0 ? undefined : end);
}

function quantityAt(words: readonly Word[], at: number): Quantity | undefined {
  const word = words[at];
  const value = Number(word.key.slice(1));
  if (Number.isNaN(value) || word.isHyphenated || word.lower.includes('old')) return undefined;
  const sign = /^\p{Sc}$/u.test(words[at - 1]?.text ?? '') ? unitOf(words[at - 1]) : undefined;
  const named = words[at + 2]?.key === 'of' && words[at + 1].key === 'pound' ? undefined : unitOf(words[at + 1]);
  let start = sign ? at - 1 : at;
  const bound = words[start - 1]?.kind === 'bound' ? words[start - 1] : undefined;
  while (words[start - 1]?.kind === 'bound' || /^(?:just|only)$/.test(words[start - 1]?.key ?? '')) start--;
  const [last, after] = [words[start - 1], words.slice(at + (named ? 2 : 1))];
  const isInName =
    !sign &&
    !named &&
    !word.text.includes(',') &&
    last?.phrase === word.phrase &&
    (last?.kind === 'name' || last?.kind === 'time');
  // "5G" is a name, and "nearly two dozen" is no count.
  const isCode =
    !sign && (/\d[A-JL-Z]$/.test(word.text) || (after[0]?.start === word.end && /^\p{Lu}/u.test(after[0].text)));
  const isLoose = bound !== undefined && word.lower.includes('dozen');
  if (
    isInName ||
    isCode ||
    isLoose ||
    /^(?:m|[ap]\.?m\.?|o'clock|block)$/.test(after[0]?.lower ?? '') ||
    /^[A-Z]\.$/.test(after[0]?.text ?? '') ||
    after[0]?.kind === 'time' ||
    (isYear(word) && !sign && after[0]?.key !== 'people')
  )
    return undefined;
  // The reading takes the participle of "26 confirmed cases" for a verb.
  const noun = /^(?:confirmed|reported|known)$/.test(after[0]?.lower ?? '') ? after[1]?.phrase : undefined;
  // "Twelve of its staff" counts staff.
  const owned =
    after[0]?.key === 'of' && after[1] && isPossessive(after[1]) ? after.slice(2, 6).find(isPlural) : undefined;
  const counted =
    noun || owned
      ? after.slice(0, after.indexOf(owned ?? noun?.head ?? word) + 1)
      : upTo(after, ({ phrase, key }) => phrase !== word.phrase || key === 'and' || key === ',');
  // The reading may give "claimed 19 lives, police said" the wrong verb.
  const clause = (last?.kind === 'verb' && !isSaying(last) ? last : word).clause;
  return { word, clause, value, unit: sign ?? named, bound, before: words.slice(0, start).reverse(), counted, after };
}

/** The numbers that count or measure something: no dates, ages, ranks or parts of names. */
export function quantitiesOf(reading: Reading): Quantity[] {
  // What stands in brackets is the same sum in another unit, or a name's gloss.
  let depth = 0;
  const words = reading.words.filter(({ key }) => {
    depth += Number(key === '(') - Number(key === ')' && depth > 0);
    return depth === 0 && key !== ')';
  });
  const quantities: Quantity[] = [];
  for (let at = 0; at < words.length; at++) {
    const quantity = words[at].kind === 'number' && quantityAt(words, at);
    if (quantity) quantities.push(quantity);
  }
  return quantities;
}
