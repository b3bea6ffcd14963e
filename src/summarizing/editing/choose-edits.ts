import { applyEdits, compatible, type Edit } from '../../faithfulness/edit.js';
import type { Options } from '../../rewriting/careful.js';
import { seededRandom } from '../../schema/random.js';
import { countWords } from '../../text/words.js';
import { evolve } from '../ga/evolve.js';
import type { Gene } from '../ga/problem.js';
import { labelWordsOf } from '../selection/candidates.js';
import type { SelectedSentence, SelectionRequest } from '../selection/method.js';
import { termsOf } from './options.js';

// The network says how well each wording reads, and the genetic search chooses among them by what the summary then tells.

/** The log-odds that an edit must reach. Blind readers liked only the surest splits. */
const LEAST_ODDS: Partial<Record<Edit['kind'], number>> = { split: 2.5, aside: 2, occasion: -1 };
/** In log-odds, what a word is worth if it is told once. */
const WORTH = { word: 0.8, title: 2.5, figure: 4 };
/** More than any edit can bring, so that every sentence keeps a wording. */
const SENTENCE_BONUS = 1_000;

interface Wording {
  /** Its sentence's place in the summary. */
  place: number;
  edits: Edit[];
  terms: string[];
  gain: number;
  words: number;
}

/** No edit, each alone, and an occasion with any other that it does not touch. */
function combinationsOf(edits: readonly Edit[]): Edit[][] {
  const pairs = edits.flatMap((first, at) =>
    edits.slice(at + 1).flatMap((second) => {
      const isApart =
        [first, second].some(({ kind }) => kind === 'occasion') && compatible([first, second]).length === 2;
      return isApart ? [[first, second]] : [];
    }),
  );
  return [[], ...edits.map((edit) => [edit]), ...pairs];
}

function wordingsOf(
  { text, passages }: SelectedSentence,
  place: number,
  { quote, edits: all }: Options,
  odds: readonly number[] = [],
): Wording[] {
  const gains = new Map(odds.map((value, at) => [all[at], value - (LEAST_ODDS[all[at].kind] ?? 0)]));
  const otherWords = countWords(text) - countWords(quote) + labelWordsOf(passages[0]);
  return combinationsOf(all.filter((edit) => Number.isFinite(gains.get(edit)))).map((edits) => {
    // A split says its subject again, which is no repetition of the news.
    const cuts = edits.filter(({ kind }) => kind !== 'split');
    return {
      place,
      edits,
      terms: termsOf(applyEdits(quote, cuts)),
      gain: edits.reduce((sum, edit) => sum + (gains.get(edit) ?? 0), 0),
      words: otherWords + countWords(applyEdits(quote, edits)),
    };
  });
}

/** Each word costs what it is worth when told once, so a cut gains by what it repeats and loses by what matters. */
export function chooseEdits(
  sentences: readonly SelectedSentence[],
  options: readonly Options[],
  odds: readonly (readonly number[] | undefined)[],
  { told, query = '', words, seed }: SelectionRequest,
): Edit[][] {
  if (odds.every((some) => !some?.length)) return sentences.map(() => []);
  const wordings = sentences.flatMap((sentence, place) => wordingsOf(sentence, place, options[place], odds[place]));
  const concepts = [...new Set(wordings.flatMap(({ terms }) => terms))];
  const genes = wordings.map(
    (wording): Gene => ({
      opens: wording.place === 0,
      words: wording.words,
      bonus: SENTENCE_BONUS + wording.gain - WORTH.word * wording.terms.length,
      concepts: [...new Set(wording.terms)].map((term) => concepts.indexOf(term)),
      needs: [],
      clashes: wordings.flatMap((other, gene) =>
        other.place === wording.place && other !== wording ? { gene, cost: Infinity } : [],
      ),
    }),
  );
  const known = new Set(told.flatMap(({ text }) => termsOf(text)));
  const titled = new Set([query, ...sentences.map(({ passages }) => passages[0].report.title)].flatMap(termsOf));
  const weights = Float64Array.from(concepts, (term) => {
    if (titled.has(term)) return WORTH.title;
    return known.has(term) ? 0 : /\d/.test(term) ? WORTH.figure : WORTH.word;
  });
  const chosen = evolve({ genes, weights, words }, seededRandom(seed)).chosen.map((gene) => wordings[gene]);
  return sentences.map((_, at) => chosen.find(({ place }) => place === at)?.edits ?? []);
}
