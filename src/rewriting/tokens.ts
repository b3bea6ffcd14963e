import { matchesOf } from '../text/matches.js';

export const SHAPES = ['lower', 'capital', 'hyphened', 'number', 'mark'] as const;

export interface Token {
  text: string;
  /** What a model knows it by: lower case, one spelling for each mark, and `NUMBER` for any number. */
  word: string;
  shape: (typeof SHAPES)[number];
  /** Whether white space stands before it. */
  spaced: boolean;
}

export const NUMBER = '##';
export const UNKNOWN = '<unk>';
export const OPENING_QUOTE = '``';
export const CLOSING_QUOTE = "''";

// As in the Penn Treebank, "n't" and "'s" are tokens, and a full stop inside a sentence belongs to its abbreviation.
const TOKEN =
  /<unk>|(?:\p{L}\.){2,}(?!-)|[\p{L}\p{M}\p{N}#]+(?:(?:\.?[-‑]|[./&]|(?<=[\d#])[,:–](?=[\d#])|['’](?!(?:s|re|ve|ll|d|m)\b))[\p{L}\p{M}\p{N}#]+)*(?:\.(?=[,;:]|\s+[\p{L}\p{N}($]))?|(?<=\p{L}\.?\s?)['’](?:s|re|ve|ll|d|m)\b|``|''|--+|\.\.\.|\S/giu;
const CONTRACTED_NOT = /(?<=.)(?=n['’]t$)/i;

function wordOf(text: string): string {
  if (/[\d#]/.test(text)) return NUMBER;
  if (/^(?:[—–]|--+)$/.test(text)) return '--';
  if (text === '“') return OPENING_QUOTE;
  if (text === '”') return CLOSING_QUOTE;
  return text.toLowerCase().replace(/[‘’]|^`$/g, "'");
}

export function toToken(text: string, spaced = true): Token {
  const word = wordOf(text);
  if (word === NUMBER) return { text, word, spaced, shape: 'number' };
  if (!/\p{L}/u.test(text)) return { text, word, spaced, shape: 'mark' };
  if (/\p{Lu}/u.test(text)) return { text, word, spaced, shape: 'capital' };
  return { text, word, spaced, shape: text.includes('-') ? 'hyphened' : 'lower' };
}

export function tokenize(sentence: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: match, index } of matchesOf(sentence, TOKEN)) {
    for (const [part, text] of match.split(CONTRACTED_NOT).entries()) {
      const token = toToken(text, part === 0 && index > end);
      if (text === '"')
        token.word = index === 0 || /[\s([—–-]/.test(sentence[index - 1]) ? OPENING_QUOTE : CLOSING_QUOTE;
      tokens.push(token);
    }
    end = index + match.length;
  }
  return tokens;
}

/** For the place before each word, and the place after the last: whether it is inside a quotation. */
export function quotedPlaces(words: readonly string[]): boolean[] {
  const quoted = [false];
  for (const [index, word] of words.entries())
    quoted.push(quoted[index] !== (word === OPENING_QUOTE || word === CLOSING_QUOTE));
  return quoted;
}
