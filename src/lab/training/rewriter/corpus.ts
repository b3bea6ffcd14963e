import { createGeneralizer, findFrequent, type Generalize } from '../../../rewriting/generalization/generalizer.js';
import { type Output, toActions } from '../../../rewriting/network/actions.js';
import { copies, type Design } from '../../../rewriting/network/design.js';
import type { Source } from '../../../rewriting/network/parts.js';
import { indexSymbols, MARKS, toSource, UNKNOWN_ID, type Vocabulary } from '../../../rewriting/network/vocabulary.js';
import { STYLES, type Style } from '../../../schema/settings/rewriting.js';
import { tally } from '../../../schema/tally.js';
import type { PairExample } from './examples.js';

export interface Example {
  source: Source;
  /** What the network should do, the end included. */
  targets: { style: Style; actions: number[] }[];
  /** What it should think less likely than the first of those. */
  worse: { style: Style; actions: number[] }[];
  /** For each token: whether a tight target copies it, and its tags, where the pair had these. */
  labels: { kept?: number[]; pos?: number[]; dep?: number[] };
}

export interface Corpus {
  vocabulary: Vocabulary;
  examples: Example[];
  validation: Example[];
}

/** Room for the Penn tags, or for the dependency labels. Further kinds share the last class. */
export const TAG_CLASSES = 64;
const MAX_SYMBOLS = 30_000;
const MAX_WRITABLE = { copying: 320, writing: 10_000 };

type Generalized = { pairExample: PairExample; symbols: string[]; written: string[][] };

function generalizePairExample(pairExample: PairExample, generalize: Generalize): Generalized {
  const symbols = generalize(pairExample.tokens);
  const written = pairExample.targets.map(({ parts }) => {
    const isAllCopied = parts.every((part) => typeof part === 'number');
    const own = isAllCopied
      ? []
      : generalize(parts.map((part) => (typeof part === 'number' ? pairExample.tokens[part] : part)));
    return parts.map((part, place) => (typeof part === 'number' ? symbols[part] : own[place]));
  });
  return { pairExample, symbols, written };
}

function* each<T>(pairExamples: Generalized[], itemsOf: (pairExample: Generalized) => T[]): Iterable<T> {
  for (const pairExample of pairExamples) yield* itemsOf(pairExample);
}

const byCount = (counts: Map<string, number>, above: number): string[] =>
  [...counts]
    .filter(([, count]) => count > above)
    .sort((a, b) => b[1] - a[1])
    .map(([symbol]) => symbol);

function chooseSymbols(
  pairExamples: Generalized[],
  design: Design,
): Pick<Vocabulary, 'symbols' | 'writable' | 'names'> {
  const read = tally(each(pairExamples, ({ symbols }) => symbols));
  const capitalized = tally(
    each(pairExamples, ({ pairExample, symbols }) =>
      symbols.filter((_, i) => i > 0 && pairExample.tokens[i].shape === 'capital'),
    ),
  );
  const isName = (symbol: string): boolean => (capitalized.get(symbol) ?? 0) > 0.8 * (read.get(symbol) ?? 0);
  const mustWrite = ({ pairExample, written }: Generalized): string[] =>
    written.flatMap((symbols, target) =>
      symbols.filter((_, i) => !copies(design) || typeof pairExample.targets[target].parts[i] !== 'number'),
    );
  const written = byCount(tally(each(pairExamples, mustWrite)), Math.min(2, design.rareCount)).filter(
    (symbol) => !(copies(design) && isName(symbol)),
  );
  const writable = [...new Set([...MARKS, ...written])].slice(0, MAX_WRITABLE[copies(design) ? 'copying' : 'writing']);
  return {
    symbols: [...new Set([...writable, ...byCount(read, design.rareCount)])].slice(0, MAX_SYMBOLS),
    writable: writable.length,
    names: writable.filter(isName),
  };
}

/** A `known` vocabulary, that of a model which goes on learning, is kept but for the styles that it gains. */
export function buildCorpus(
  training: PairExample[],
  validation: PairExample[],
  design: Design,
  known?: Vocabulary,
): Corpus {
  const sentences = training.map(({ tokens }) => tokens);
  const frequent = known?.frequent ?? findFrequent(sentences, design);
  const generalize = createGeneralizer(design, frequent);
  const generalized = training.map((pairExample) => generalizePairExample(pairExample, generalize));
  const taught = new Set(each(generalized, ({ pairExample }) => pairExample.targets.map(({ style }) => style)));
  const styles = STYLES.filter((style) => taught.has(style) || known?.styles.includes(style));
  const vocabulary = { ...(known ?? chooseSymbols(generalized, design)), frequent, styles };
  const { writable } = vocabulary;
  const idOf = indexSymbols(vocabulary);
  const classes = { pos: new Map<string, number>(), dep: new Map<string, number>() };
  const classOf = (known: Map<string, number>, tag: string): number => {
    if (!known.has(tag)) known.set(tag, Math.min(known.size, TAG_CLASSES - 1));
    return known.get(tag) as number;
  };

  function toExample({ pairExample, symbols, written }: Generalized): Example {
    const { tokens, tags } = pairExample;
    const source = toSource(tokens, symbols.map(idOf));
    const all = pairExample.targets.map(({ style, parts }, target) => {
      const outputs = parts.map((part, place): Output => {
        if (copies(design) && typeof part === 'number') return { copied: part };
        const id = idOf(written[target][place]);
        return { written: id < writable ? id : UNKNOWN_ID };
      });
      return { style, actions: toActions({ writable, copies: copies(design) }, source, outputs) };
    });
    const [pos, dep] = (['pos', 'dep'] as const).map((kind) => tags?.[kind].map((tag) => classOf(classes[kind], tag)));
    const tight = pairExample.targets.find(({ style }) => style === 'tight');
    return {
      source,
      targets: all.filter((_, at) => !pairExample.targets[at].isWorse),
      worse: all.filter((_, at) => pairExample.targets[at].isWorse),
      labels: { kept: tight && tokens.map((_, index) => Number(tight.parts.includes(index))), pos, dep },
    };
  }

  return {
    vocabulary,
    examples: generalized.map(toExample),
    validation: validation.map((pairExample) => toExample(generalizePairExample(pairExample, generalize))),
  };
}
