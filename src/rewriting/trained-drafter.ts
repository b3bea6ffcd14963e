import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RewritingSettings, Style } from '../schema/settings/rewriting.js';
import { createGeneralizer } from './generalization/generalizer.js';
import { type Output, toActions, toOutputs } from './network/actions.js';
import { outlineOf } from './network/alignment.js';
import { createConstraints } from './network/constraints.js';
import { type Course, likelihoodsOf } from './network/likelihood.js';
import { readModel } from './network/model-files.js';
import { createNetwork, SYMBOL_VECTORS } from './network/network.js';
import { Parameters } from './network/parameters.js';
import { byConsensus, type Ranking } from './network/ranking.js';
import { batchesOf, type Goal, type Hypothesis, type SearchOptions, search } from './network/search.js';
import { indexSymbols, MAX_TOKENS, paddedLength, toSource, UNKNOWN_ID } from './network/vocabulary.js';
import { type Generalized, isPlaceholder, type Restoration, restore } from './restoration/restore.js';
import { toText } from './restoration/surface.js';
import type { Choice, Drafter } from './rewriter.js';
import { type Token, tokenize, UNKNOWN } from './tokens.js';

const BATCH_SIZE = 64;

/**
 * The further a style goes, the more often the check refuses its first draft, and the more drafts it needs.
 */
const SEARCHES: Record<Style, Pick<SearchOptions, 'beam' | 'floor'> & { rank: Ranking }> = {
  careful: { beam: 5, floor: 0.02, rank: (drafts) => drafts },
  tight: { beam: 16, floor: 0.005, rank: byConsensus },
  headline: { beam: 8, rank: (drafts) => drafts },
};

/** A sentence on its way through the model, with its place among those that were given. */
type Item = Goal & Generalized & { index: number };

const lengthOf = ({ source }: Item): number => paddedLength(source.symbols.length);

export interface TrainedModel {
  styles: Style[];
  drafter(style: Style, beam?: number): Drafter;
}

/** Generalizes, searches and restores, with a model from `train rewriter`. A back end must have been started. */
export async function loadTrainedModel(folder: string, settings: RewritingSettings): Promise<TrainedModel> {
  const { design, vocabulary, weights } = await readModel(folder);
  const network = await createNetwork(design, vocabulary, new Parameters(weights));
  const generalize = createGeneralizer(design, vocabulary.frequent);
  const idOf = indexSymbols(vocabulary);
  const constrain = createConstraints(network, vocabulary);
  const vectors = weights.get(SYMBOL_VECTORS) as Float32Array;
  const restoration: Restoration = {
    ...settings,
    vectorOf: (symbol) => vectors.subarray(idOf(symbol) * design.width, (idOf(symbol) + 1) * design.width),
  };

  function toItem(sentence: string, index: number, style: Style): Item[] {
    const tokens = tokenize(sentence);
    if (tokens.length === 0 || tokens.length > MAX_TOKENS) return [];
    const symbols = generalize(tokens).map((symbol) =>
      idOf(symbol) === UNKNOWN_ID && !isPlaceholder(symbol) ? UNKNOWN : symbol,
    );
    const [source, permits] = [toSource(tokens, symbols.map(idOf)), constrain({ tokens, symbols }, style)];
    return [{ index, tokens, symbols, source, style, permits }];
  }

  function toDrafts(item: Item, found: Hypothesis[]): string[] {
    const restored = found.flatMap(({ actions, logProbability }) => {
      const written = toOutputs(network, item.source, actions).map((output) =>
        'copied' in output ? output.copied : vocabulary.symbols[output.written],
      );
      const pieces = restore(written, item, restoration);
      return pieces?.length ? [{ pieces, logProbability }] : [];
    });
    const ranked = SEARCHES[item.style].rank(restored);
    return [...new Set(ranked.map(({ pieces }) => toText(pieces, item.tokens, item.style !== 'headline')))];
  }

  async function draft(sentences: readonly string[], style: Style, beam = SEARCHES[style].beam): Promise<string[][]> {
    const items = sentences.flatMap((sentence, index) => toItem(sentence, index, style));
    const drafts = sentences.map((): string[] => []);
    for (const batch of batchesOf(items, lengthOf, BATCH_SIZE)) {
      const found = await search(network, batch, { beam, floor: SEARCHES[style].floor });
      for (const [row, item] of batch.entries()) drafts[item.index] = toDrafts(item, found[row]);
      // On wasm nothing above waits, and this thread has timers and messages to attend to.
      await nextTurn();
    }
    return drafts;
  }

  function toCourse({ tokens, symbols, source, style }: Item, example: number, wording: readonly Token[]): Course {
    const written = (symbol: string): Output => ({
      written: idOf(symbol) < network.writable ? idOf(symbol) : UNKNOWN_ID,
    });
    const outputs = outlineOf(tokens, wording).map((part) =>
      typeof part !== 'number' ? written(part.word) : network.copies ? { copied: part } : written(symbols[part]),
    );
    return { example, style, actions: toActions(network, source, outputs) };
  }

  /** No search is needed, for the wordings are given: one pass of the decoder scores them all. */
  async function weigh(choices: readonly Choice[], style: Style): Promise<number[][]> {
    const items = choices.flatMap(({ source }, index) => toItem(source, index, style));
    const odds = choices.map(({ wordings }) => wordings.map(() => -Infinity));
    for (const batch of batchesOf(items, lengthOf, BATCH_SIZE)) {
      const courses = batch.flatMap((item, row) =>
        [item.tokens, ...choices[item.index].wordings.map(tokenize)].map((wording) => toCourse(item, row, wording)),
      );
      const likelihoods = await likelihoodsOf(
        network,
        batch.map(({ source }) => source),
        courses,
      );
      for (const { index } of batch) {
        const [kept, ...edited] = likelihoods.splice(0, 1 + odds[index].length);
        odds[index] = edited.map((likelihood) => likelihood - kept);
      }
      await nextTurn();
    }
    return odds;
  }

  return {
    styles: vocabulary.styles,
    drafter: (style, beam) => ({
      draft: (sentences) => draft(sentences, style, beam),
      weigh: (choices) => weigh(choices, style),
    }),
  };
}
