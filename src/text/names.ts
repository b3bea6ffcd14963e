import { wordSet } from './stop-words.js';
import { baseLanguage, type Token } from './terms.js';

/** German capitalizes every noun, but a common noun seldom follows these without an article. */
const BEFORE_GERMAN_NAME = wordSet('in aus bei nahe');
const BEFORE_PLACE = wordSet('in near outside at bei nahe à près en a em nella nel i в под у w');
const LONGEST_PLACE_WORDS = 3;
const AFTER_CHINESE_PLACE = /[省市县縣镇鎮村州区區港岛島]$/;

/**
 * For each word of a sentence or a title: 1 where the way it is written shows a name, -1 where it shows none,
 * and 0 where it cannot tell, as at the start of a sentence or in a Title Like This.
 */
export function nameEvidence(tokens: readonly Token[], language: string): number[] {
  const base = baseLanguage(language);
  if (base === 'zh') return tokens.map((_, i) => (isChinesePlace(tokens, i) ? 1 : 0));
  if (base === 'de') {
    return tokens.map(({ isCapitalized }, i) => {
      if (!isCapitalized) return -1;
      return i > 0 && BEFORE_GERMAN_NAME.has(tokens[i - 1].lower) ? 4 : -1;
    });
  }
  let capitalsTell = false;
  for (let i = 0; i < tokens.length && !capitalsTell; i++)
    capitalsTell = !tokens[i].isCapitalized && !tokens[i].isStop && !tokens[i].isNumber;
  const evidence: number[] = [];
  for (let i = 0; i < tokens.length; i++) evidence.push(!tokens[i].isCapitalized ? -1 : i > 0 && capitalsTell ? 1 : 0);
  return evidence;
}

function isChinesePlace(tokens: readonly Token[], index: number): boolean {
  const next = tokens[index + 1]?.word ?? '';
  return (
    AFTER_CHINESE_PLACE.test(next.length === 1 ? next : '') ||
    (tokens[index].word.length > 2 && AFTER_CHINESE_PLACE.test(tokens[index].word))
  );
}

/** Whether a word stands where the name of a place would, as both do in "near Port Ellis". */
export function isPlaceAt(tokens: readonly Token[], index: number): boolean {
  for (let i = index; i > 0 && i > index - LONGEST_PLACE_WORDS && tokens[i].isCapitalized; i--) {
    if (BEFORE_PLACE.has(tokens[i - 1].lower)) return true;
  }
  return tokens[index].word.charCodeAt(0) >= 0x3400 && isChinesePlace(tokens, index);
}

const DATELINE = /^(\p{Lu}[\p{Lu}.' ]{2,30})(?:,[\p{L}. ]{2,20})?\s?(?:\([\p{L}\d/ -]{2,20}\)\s?)?(?:[—–―]|-+\s)/mu;
const DATELINE_CHARACTERS = 250;

/** The place in a dateline such as "KOKOMO, Ind. (AP) —", or nothing. */
export function datelineOf(text: string): string {
  return DATELINE.exec(text.slice(0, DATELINE_CHARACTERS))?.[1] ?? '';
}

/** `usuallyName` is how other articles write the word, where that is known. */
export function isName(token: Token, evidence: number, usuallyName: boolean | undefined): boolean {
  if (token.isNumber) return false;
  return evidence === 0 ? (usuallyName ?? token.isCapitalized) : evidence > 0;
}
