import { z } from 'zod';
import { synsetsOf } from '../../../english/lexicon/wordnet.js';
import { align, outlineOf } from '../../../rewriting/network/alignment.js';
import { MAX_TOKENS } from '../../../rewriting/network/vocabulary.js';
import { quotedPlaces, type Token, tokenize, toToken } from '../../../rewriting/tokens.js';
import { STYLES, type Style } from '../../../schema/settings/rewriting.js';
import { carefulTarget } from './careful-targets.js';
import { reword } from './rewordings.js';

export const pairSchema = z.object({
  source: z.string(),
  targets: z.array(z.string()).min(1),
  style: z.enum(STYLES).optional(),
  /** Wordings to which the first target is to be preferred. A pair with these teaches `careful`. */
  worse: z.array(z.string()).optional(),
  /** With these, a Penn tag and a dependency label for each token, the texts are tokens separated by spaces. */
  pos: z.string().optional(),
  dep: z.string().optional(),
});
export type Pair = z.infer<typeof pairSchema>;

/** A target is made of indices of the source's tokens, and of tokens that the source lacks. */
export type Target = { style: Style; parts: (number | Token)[]; isWorse?: boolean };

export interface PairExample {
  tokens: Token[];
  tags?: { pos: string[]; dep: string[] };
  targets: Target[];
}

/** A headline that shares less with its source tells what the source does not, and would teach invention. */
const MIN_COPIED_SHARE = 0.5;

const isProperAdjective = (word: string): boolean =>
  synsetsOf(word, 'a')[0]?.lemmas.some((lemma) => lemma !== word && lemma.toLowerCase() === word) ?? false;

// A corpus has millions of tokens and tags, but few distinct ones.
const shared = { names: new Map<string, Token>(), words: new Map<string, Token>(), tags: new Map<string, string>() };

function sharedToken(text: string, isName = false): Token {
  const tokens = isName ? shared.names : shared.words;
  const known = tokens.get(text);
  if (known) return known;
  const token = toToken(text);
  const hasLetters = token.shape === 'lower' || token.shape === 'hyphened';
  if (hasLetters && (isName || isProperAdjective(text))) token.shape = 'capital';
  tokens.set(text, token);
  return token;
}

function sharedTag(tag: string): string {
  if (!shared.tags.has(tag)) shared.tags.set(tag, tag);
  return shared.tags.get(tag) as string;
}

function readSource({ source, pos, dep }: Pair): Omit<PairExample, 'targets'> {
  const texts = source.split(' ');
  const tags = { pos: pos?.split(' ').map(sharedTag) ?? [], dep: dep?.split(' ').map(sharedTag) ?? [] };
  if (tags.pos.length !== texts.length || tags.dep.length !== texts.length) return { tokens: tokenize(source) };
  // Tags give back the capitals of a text that was lower-cased.
  const tokens = texts.map((text, index) => sharedToken(text, index === 0 || tags.pos[index].startsWith('NNP')));
  return { tokens, tags };
}

/** Undefined for a pair that is too long, or whose targets have too little to do with its source. */
export function toPairExample(pair: Pair): PairExample | undefined {
  const { tokens, tags } = readSource(pair);
  if (tokens.length > MAX_TOKENS) return undefined;
  if (pair.worse) {
    const toTarget = (text: string, at: number): Target => ({
      style: 'careful',
      parts: outlineOf(tokens, tokenize(text)),
      isWorse: at >= pair.targets.length,
    });
    return { tokens, targets: [...pair.targets, ...pair.worse].map(toTarget) };
  }
  const words = tokens.map(({ word }) => word);
  const targets = pair.targets.flatMap((text): Target[] => {
    // A headline's capitals tell nothing.
    const written = tags ? text.split(' ').map((word) => sharedToken(word)) : tokenize(text.toLowerCase());
    if (written.length === 0 || written.length > tokens.length) return [];
    const copies = align(
      words,
      written.map(({ word }) => word),
    );
    const copied = copies.filter((index) => index !== undefined);
    if (copied.length < MIN_COPIED_SHARE * written.length) return [];
    const style = pair.style ?? (tags || /\.["'”’\s]*$/.test(text) ? 'tight' : 'headline');
    const given = { style, parts: copies.map((index, place) => index ?? written[place]) };
    const tagged = !pair.style && tags && words.map((word, i) => ({ word, pos: tags.pos[i], dep: tags.dep[i] }));
    const careful = tagged && carefulTarget(tagged, copied);
    return careful ? [given, { style: 'careful', parts: reword(words, careful, quotedPlaces(words)) }] : [given];
  });
  return targets.length > 0 ? { tokens, tags, targets } : undefined;
}
