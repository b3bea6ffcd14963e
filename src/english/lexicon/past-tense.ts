import { listedTags } from './word-tags.js';
import { irregularPast } from './wordnet-forms.js';

const UNCHANGING = /^(?:set|put|cut|hit|let|shut|cost|hurt|quit|split|spread|cast|beat|upset)$/;

/** "Leaving" gives "left". Undefined unless the lexicon knows the result. */
export function pastOf(participle: string): string | undefined {
  const stem = participle.slice(0, -'ing'.length);
  const bases = [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
  const irregular = bases.find((base) => UNCHANGING.test(base)) ?? bases.map(irregularPast).find(Boolean);
  const regular = `${stem.replace(/(?<=[^aeiou])y$/, 'i').replace(/(?<=e)e$/, '')}ed`;
  return irregular ?? (listedTags(regular) && regular);
}
