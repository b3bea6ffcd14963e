export interface NumberSpan {
  value: number;
  /** The span holds the number and its scale ("3.5 million"), without a currency sign or a unit. */
  start: number;
  end: number;
  /** "third" or "21st". */
  ordinal: boolean;
}

const numbered = (words: string, first: number, step = 1): [string, number][] =>
  words.split(' ').map((word, index) => [word, first + index * step]);

const CARDINALS = new Map([
  ...numbered('zero one two three four five six seven eight nine ten eleven twelve', 0),
  ...numbered('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13),
  ...numbered('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
]);
const ORDINALS = new Map([
  ...numbered('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth', 1),
  ...numbered('thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth', 13),
  ...numbered('twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth', 20, 10),
]);
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    lakh: 1e5,
    million: 1e6,
    crore: 1e7,
    billion: 1e9,
    trillion: 1e12,
  }),
);
const SUFFIXES = new Map(Object.entries({ k: 1e3, m: 1e6, mn: 1e6, mln: 1e6, b: 1e9, bn: 1e9, bln: 1e9, tn: 1e12 }));

const SMALL_WORDS = [...CARDINALS.keys(), ...ORDINALS.keys()].join('|');
const SCALE_WORDS = [...SCALES.keys()].join('|');
const LETTER = String.raw`[\w\u00c0-\u024f]`;
// Digits inside a name ("Covid-19", "A320") are no number, unless the letters are a currency ("Rs500").
const DIGITS = String.raw`(?<![a-z]-(?<!\b(?:mid|under|over|in|to|and|of)-))((?:\d{1,3}(?:,\d{2,3}){0,5},\d{3}(?!\d)|\d+)(?:\.\d+)?|(?<=^|[\s(])\.\d+)`;
const BEFORE_SCALE = String.raw`(half[ -]an?|an?|half)[ -](?=(?:${SCALE_WORDS})\b)`;
const OPENING = new RegExp(
  String.raw`(?<!${LETTER}(?<!\b(?:rs|usd|eur|gbp)))(?:${DIGITS}|${BEFORE_SCALE}|(${SMALL_WORDS})(?!${LETTER}))`,
  'iy',
);
/** Where a number may open. This is far quicker to search for. */
const MAYBE_OPENING = new RegExp(String.raw`\.?\d|\b(?:${SMALL_WORDS}|half|an?[ -](?:${SCALE_WORDS}))`, 'gi');
const NEXT_WORD = /(?:[ \u00a0]and(?= ))?[ \u00a0-]?([a-z]+)\b/iy;
const MAY_CONTINUE = new RegExp(String.raw`[ \u00a0-]?(?:and|${SMALL_WORDS}|${SCALE_WORDS})`, 'iy');
const SUFFIX = /(?:st|nd|rd|th|[kb]|[ \u00a0]?(?:mln|bln|mn|bn|tn|m))\b/iy;
const AND_A_HALF = /[ -]and[ -]a[ -]half\b/iy;
const CURRENCY_BEFORE = /(?:\p{Sc}|\b(?:rs|usd|eur|gbp)\.?) ?$/iu;
const MINUS_BEFORE = /(?:(?:^|[^\d\s] |\()[-−]|\bminus )$/i;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function isAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

function openingFrom(text: string, index: number): RegExpExecArray | undefined {
  for (let maybe = matchAt(MAYBE_OPENING, text, index); maybe; maybe = matchAt(MAYBE_OPENING, text, maybe.index + 1)) {
    const found = matchAt(OPENING, text, maybe.index);
    if (found) return found;
  }
  return undefined;
}

/** Takes in the words that continue a number: "twenty" + "-one", "3.5" + " million", "two" + " hundred and five". */
function extend(text: string, span: NumberSpan, inWords: boolean): void {
  let total = 0;
  let group = span.value;
  /** A further small word must be below this: "twenty one" is 21, while "one twenty" is two numbers. */
  let room = inWords && group >= 20 ? 10 : 0;
  while (!span.ordinal && isAt(MAY_CONTINUE, text, span.end)) {
    const half = matchAt(AND_A_HALF, text, span.end);
    if (half) {
      group += 0.5;
      room = 0;
      span.end += half[0].length;
    }
    const next = matchAt(NEXT_WORD, text, span.end);
    if (!next) break;
    const word = next[1].toLowerCase();
    const afterAnd = /^\sand /i.test(next[0]);
    const scale = afterAnd ? undefined : SCALES.get(word);
    const small = CARDINALS.get(word) ?? (room === 10 && word !== 'second' ? ORDINALS.get(word) : undefined);
    if (scale !== undefined) {
      if (scale > 100 && scale > total) [total, group] = [(total + group) * scale, 0];
      else if (scale > 100) [total, group] = [total + group * scale, 0];
      else group *= scale;
      room = inWords && scale >= 100 ? 100 : 0;
    } else if (small !== undefined && small < room && (room === 100 || !afterAnd)) {
      group += small;
      room = small >= 20 ? 10 : 0;
      span.ordinal = ORDINALS.has(word);
    } else break;
    span.end += next[0].length;
  }
  // Rounding keeps 4.1 million equal to 4,100,000.
  const value = total + group;
  span.value = Number.isInteger(value) && value < 1e15 ? value : Number(value.toPrecision(15));
}

function readDigits(text: string, span: NumberSpan, digits: string): void {
  const before = text.slice(Math.max(0, span.start - 7), span.start);
  span.value = Number(digits.includes(',') ? digits.replaceAll(',', '') : digits);
  const written = matchAt(SUFFIX, text, span.end)?.[0] ?? '';
  const suffix = written.trim().toLowerCase();
  // "5m" is five metres or five minutes as often as five million, so one letter counts only after a currency.
  if (suffix && (suffix.length > 1 || suffix === 'k' || CURRENCY_BEFORE.test(before))) {
    span.ordinal = !SUFFIXES.has(suffix);
    span.value *= SUFFIXES.get(suffix) ?? 1;
    span.end += written.length;
  }
  extend(text, span, false);
  const minus = MINUS_BEFORE.exec(before);
  if (minus) {
    span.value = -span.value;
    span.start -= minus[0].endsWith(' ') ? minus[0].length : 1;
  }
}

/** Every exact number of an English text, in digits or words. "Dozens" and "no one" are not numbers. */
export function findNumbers(text: string): NumberSpan[] {
  const spans: NumberSpan[] = [];
  for (let found = openingFrom(text, 0); found; ) {
    const { 0: whole, 1: digits, 2: article, 3: word } = found;
    const span: NumberSpan = { value: 0, start: found.index, end: found.index + whole.length, ordinal: false };
    if (digits) readDigits(text, span, digits);
    else {
      const lower = (article ?? word).toLowerCase();
      if (article) span.end--;
      span.ordinal = ORDINALS.has(lower);
      span.value = CARDINALS.get(lower) ?? ORDINALS.get(lower) ?? (lower.startsWith('half') ? 0.5 : 1);
      extend(text, span, true);
    }
    if (digits || !/\bno[ -]one$/i.test(text.slice(Math.max(0, span.start - 4), span.end))) spans.push(span);
    found = openingFrom(text, span.end);
  }
  return spans;
}
