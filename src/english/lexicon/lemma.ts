import { wordSet } from '../../text/stop-words.js';
import { listedTags } from './word-tags.js';
import { irregularBase, irregularForms } from './wordnet-forms.js';

const PLURAL = /^(?:NNP?S|VBZ)$/;
const PAST = /^VB[DN]$/;
const PARTICIPLE = /^VB[DNG]$/;
/** Each ending, the tags that it makes, and what may stand in its place. */
const ENDINGS: [ending: RegExp, tag: RegExp, bases: string[]][] = [
  [/ies$/, PLURAL, ['y', 'ie']],
  [/(?<=[sxzo]|[cs]h)es$/, PLURAL, ['e', '']],
  [/(?<!s)s$/, PLURAL, ['']],
  [/men$/, PLURAL, ['man']],
  [/ied$/, PAST, ['y', 'ie']],
  [/(?<=([^aeiou]))\1(?:ed|ing)$/, PARTICIPLE, ['$1', '']],
  [/(?:ed|ing)$/, PARTICIPLE, ['e', '']],
];
const SHORTEST_BASE = 3;
const NO_PLURALS = wordSet('news goods politics economics species series');

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);
const tagsOf = (word: string): readonly string[] | undefined => listedTags(word) ?? listedTags(capitalized(word));

function isBaseOf(base: string, word: string, tag: RegExp): boolean {
  const tags = tagsOf(base);
  if (!tags || base.length < SHORTEST_BASE) return false;
  if (tag === PLURAL) return true;
  // "Evening" and "seed" can be forms of verbs, but hardly ever are.
  if (listedTags(word)?.[0] === 'NN' && (/^(?:JJ|RB)/.test(tags[0]) || word.endsWith('eed'))) return false;
  return tags.some((each) => /^VBP?$/.test(each));
}

/**
 * A lower-case English word without its inflection. A stemmer would also join "news" with "new" and "universe" with
 * "university". WordNet's `baseForm` would not, but is too slow for every word of every article.
 */
export function lemmaOf(word: string): string {
  if (!/^[a-z]{3,30}$/.test(word) || NO_PLURALS.has(word)) return word;
  const tags = tagsOf(word);
  const irregular = irregularBase(word, 'n') ?? (tags?.[0].startsWith('VB') ? irregularBase(word, 'v') : undefined);
  if (irregular) return irregular;
  for (const [ending, tag, bases] of ENDINGS) {
    if (!ending.test(word) || (tags && !tags.some((each) => tag.test(each)))) continue;
    const candidates = bases.map((base) => word.replace(ending, base));
    const base =
      candidates.find((each) => isBaseOf(each, word, tag)) ??
      (tags?.[0].startsWith('VB')
        ? candidates.find((each) => each.length > SHORTEST_BASE && listedTags(each))
        : undefined);
    // "Shootings" goes by way of "shooting".
    if (base) return lemmaOf(base);
  }
  // Words newer than the lexicon, such as "selfies", "Houthis" and "tweeted".
  return tags ? word : word.replace(/(?<=.{3}[^su])s$|(?<=.{4}[^e])(?:ed|ing)$/, '');
}

/** A word that has this lemma starts with the same two letters as the lemma, or as one of these. */
export const unlikeForms = (lemma: string): string[] => (lemma === 'man' ? ['men'] : irregularForms(lemma));
