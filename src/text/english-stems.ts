// Porter's stemmer. Stored hashes and the shipped models depend on its stems, which are exactly those of natural's, with
// its departures from the paper. That one builds a pattern for every ending that it tries, and is ten times as slow.

const Y = 'y'.charCodeAt(0);
const PLAIN_VOWELS = Uint8Array.from({ length: Y }, (_, code) => Number('aeiou'.includes(String.fromCharCode(code))));
const isPlainVowel = (code: number): boolean => code < Y && PLAIN_VOWELS[code] === 1;

/** A "y" is a vowel after a consonant other than "y". */
function isVowelAt(word: string, at: number): boolean {
  const code = word.charCodeAt(at);
  if (code !== Y || at === 0) return isPlainVowel(code);
  const before = word.charCodeAt(at - 1);
  return before !== Y && !isPlainVowel(before);
}

function holdsVowel(word: string, length: number): boolean {
  for (let at = 0; at < length; at++) if (isVowelAt(word, at)) return true;
  return false;
}

/** How often vowels are followed by consonants in the first `length` letters. A vowel after a vowel "y" adds a half. */
function measure(word: string, length: number): number {
  let count = 0;
  for (let at = 1; at < length; at++) {
    if (!isVowelAt(word, at - 1)) continue;
    if (!isVowelAt(word, at)) count++;
    else if (word.charCodeAt(at - 1) === Y) count += 0.5;
  }
  return count;
}

/** Whether the first `length` letters end as "hop" does. */
const endsShort = (word: string, length: number): boolean =>
  length >= 3 &&
  !isVowelAt(word, length - 3) &&
  isVowelAt(word, length - 2) &&
  !isVowelAt(word, length - 1) &&
  !'wxy'.includes(word[length - 1]);

function withoutPlural(word: string): string {
  if (!word.endsWith('s') || word.endsWith('ss')) return word;
  return word.slice(0, word.endsWith('sses') || word.endsWith('ies') ? -2 : -1);
}

function withoutTense(word: string): string {
  if (word.endsWith('eed')) return measure(word, word.length - 3) > 0 ? word.slice(0, -1) : word;
  const length = word.endsWith('ed') ? word.length - 2 : word.endsWith('ing') ? word.length - 3 : 0;
  if (!holdsVowel(word, length)) return word;
  const stem = word.slice(0, length);
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (/([^aeioulsz])\1$/.test(stem)) return stem.slice(0, -1);
  return measure(stem, length) === 1 && endsShort(stem, length) ? `${stem}e` : stem;
}

function withoutY(word: string): string {
  return word.endsWith('y') && holdsVowel(word, word.length - 1) ? `${word.slice(0, -1)}i` : word;
}

/** A step from a list of "ending:replacement". Each ending that the word has is tried in turn on what is left of it. */
function replacing(list: string): (word: string) => string {
  const rules = list.split(' ').map((rule) => rule.split(':'));
  const anyEnding = new RegExp(`(?:${rules.map(([ending]) => ending).join('|')})$`);
  return (word) => {
    if (!anyEnding.test(word)) return word;
    let stem = word;
    for (const [ending, replacement] of rules) {
      if (word.endsWith(ending) && stem.endsWith(ending) && measure(word, word.length - ending.length) > 0)
        stem = stem.slice(0, -ending.length) + replacement;
    }
    return stem;
  };
}

const withOneSuffix = replacing(
  'ational:ate tional:tion enci:ence anci:ance izer:ize abli:able bli:ble alli:al entli:ent eli:e ousli:ous ' +
    'ization:ize ation:ate ator:ate alism:al iveness:ive fulness:ful ousness:ous aliti:al iviti:ive biliti:ble logi:log',
);
const withShortSuffix = replacing('icate:ic ative: alize:al iciti:ic ical:ic ful: ness:');

const SUFFIX = /(?<=.)(?:al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize|(?<=.[st])ion)$/;

function withoutSuffix(word: string): string {
  const length = word.search(SUFFIX);
  return measure(word, length) > 1 ? word.slice(0, length) : word;
}

function withoutSilentLetter(word: string): string {
  let { length } = word;
  if (word.endsWith('e')) {
    const size = measure(word, length - 1);
    if (size > 1 || (size === 1 && !endsShort(word, length - 1))) length--;
  }
  if (word.endsWith('ll', length) && measure(word, length) > 1) length--;
  return word.slice(0, length);
}

/** Stems a lower-case word. */
export function stemEnglish(word: string): string {
  if (word.length < 3) return word;
  const uninflected = withoutY(withoutTense(withoutPlural(word)));
  return withoutSilentLetter(withoutSuffix(withShortSuffix(withOneSuffix(uninflected))));
}
