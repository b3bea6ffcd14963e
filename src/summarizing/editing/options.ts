import { readSentence } from '../../english/reading/read.js';
import { applyEdits, compatible, type Edit, plainQuote } from '../../faithfulness/edit.js';
import { editorsOptions } from '../../faithfulness/gate.js';
import type { Options } from '../../rewriting/careful.js';
import { seededRandom } from '../../schema/random.js';
import { contentTerms } from '../../text/terms.js';
import { countWords } from '../../text/words.js';
import { evolve } from '../ga/evolve.js';
import type { Gene } from '../ga/problem.js';
import { isEnglish, labelWordsOf } from '../selection/candidates.js';
import type { SelectedSentence, SelectionRequest } from '../selection/method.js';
import { isKnownAs } from './names.js';

// The gate lists the cuts and splits that are safe, the network says how well each reads, and the genetic search
// chooses among them by what the summary then tells.

/** A shorter sentence is read at one glance. */
const LEAST_WORDS: Partial<Record<Edit['kind'], number>> = { split: 34, aside: 20 };

/**
 * In the network's log-odds: what an edit must reach, and what a word is worth if it is told once. Blind readers liked
 * only the surest splits.
 */
const LEAST_ODDS: Partial<Record<Edit['kind'], number>> = { split: 2.5, aside: 2, occasion: -1 };
const WORTH = { word: 0.8, title: 2.5, figure: 4 };
/** More than any edit can bring, so that every sentence keeps a wording. */
const SENTENCE_BONUS = 1_000;

const termsOf = (text: string): string[] => contentTerms(text, 'en');

/** "Kong said" would follow "Hong Kong", unless the article shows that the name stands alone. */
function namesAsArticleDoes({ passages: [{ report }] }: SelectedSentence, quote: string, { text }: Edit): boolean {
  const [, subject, rest] = /^\S* (?:But )?(\S*)(.*)/.exec(text) ?? [];
  const isName = readSentence(quote).words.some((word) => word.kind === 'name' && word.text === subject);
  return !isName || /^ \p{Lu}/u.test(rest) || isKnownAs(report, subject, quote);
}

/** Whether it takes away the first mention of something that the summary goes on to speak of. */
function strands(quote: string, { start, end, text }: Edit, before: string, after: string): boolean {
  const [met, used] = [
    new Set(termsOf(`${before} ${quote.slice(0, start)} ${text}`)),
    new Set(termsOf(`${quote.slice(end)} ${after}`)),
  ];
  const lost = readSentence(quote).words.filter(
    (word) => word.start >= start && word.end <= end && (word.kind === 'name' || word.phrase?.head === word),
  );
  const mayBeOwner =
    lost.some(({ kind }) => kind === 'name') &&
    /^(?:He|She|They|It|His|Her|Their|Its|Th(?:is|at|ese|ose))\b/.test(after);
  return mayBeOwner || lost.some((word) => termsOf(word.text).some((term) => used.has(term) && !met.has(term)));
}

/** Blind readers missed almost any aside that was new to them. */
function mostlyRepeats(part: string, before: string): boolean {
  const [terms, met] = [termsOf(part), new Set(termsOf(before))];
  return 2 * terms.filter((term) => met.has(term)).length > terms.length;
}

/** For each sentence of a summary, the edits that are worth the network's opinion. */
export function optionsOf(sentences: readonly SelectedSentence[], { told }: SelectionRequest): Options[] {
  const textOf = (some: readonly { text: string }[]): string => some.map(({ text }) => text).join(' ');
  return sentences.map((sentence, at) => {
    const [passage] = sentence.passages;
    const quote = plainQuote(passage.quote);
    const isOpen = (edit: Edit): boolean =>
      edit.kind in LEAST_ODDS &&
      countWords(sentence.text) >= (LEAST_WORDS[edit.kind] ?? 0) &&
      (edit.kind !== 'aside' ||
        mostlyRepeats(quote.slice(edit.start, edit.end), textOf([...told, ...sentences.slice(0, at)]))) &&
      // Selection has not changed that part.
      sentence.text.includes(quote.slice(edit.start, edit.end)) &&
      (edit.kind === 'split'
        ? namesAsArticleDoes(sentence, quote, edit)
        : !strands(quote, edit, textOf(sentences.slice(0, at)), textOf(sentences.slice(at + 1))));
    return { quote, edits: isEnglish(passage) ? editorsOptions(quote).filter(isOpen) : [] };
  });
}

/** No edit, each alone, and each two that are of different kinds and do not touch. */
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

/** Each word costs what it is worth when told once, so a cut gains by what it repeats and loses by what matters. */
export function chooseEdits(
  sentences: readonly SelectedSentence[],
  options: readonly Options[],
  odds: readonly (readonly number[] | undefined)[],
  { told, query = '', words, seed }: SelectionRequest,
): Edit[][] {
  if (odds.every((some) => !some?.length)) return sentences.map(() => []);
  const known = new Set(told.flatMap(({ text }) => termsOf(text)));
  const titled = new Set(termsOf(`${sentences.map(({ passages }) => passages[0].report.title).join(' ')} ${query}`));
  const concepts = new Map<string, number>();
  const conceptOf = (term: string): number => concepts.get(term) ?? concepts.set(term, concepts.size).size - 1;
  const wordings = sentences
    .flatMap(({ text, passages }, sentence) => {
      const { quote, edits } = options[sentence];
      const room = countWords(text) - countWords(quote) + labelWordsOf(passages[0]);
      return combinationsOf(odds[sentence] ? edits : []).map((made) => {
        // A split says its subject again, which is no repetition of the news.
        const terms = termsOf(
          applyEdits(
            quote,
            made.filter(({ kind }) => kind !== 'split'),
          ),
        );
        const gain = made.reduce(
          (sum, edit) => sum + (odds[sentence]?.[edits.indexOf(edit)] ?? 0) - (LEAST_ODDS[edit.kind] ?? 0),
          0,
        );
        return { sentence, made, terms, gain, words: room + countWords(applyEdits(quote, made)) };
      });
    })
    .filter(({ gain }) => gain > -Infinity);
  const genes = wordings.map(
    ({ sentence, terms, gain, words: own }, gene): Gene => ({
      opens: sentence === 0,
      words: own,
      bonus: SENTENCE_BONUS + gain - WORTH.word * terms.length,
      concepts: [...new Set(terms)].map(conceptOf),
      needs: [],
      clashes: wordings.flatMap((other, at) =>
        other.sentence === sentence && at !== gene ? { gene: at, cost: Infinity } : [],
      ),
    }),
  );
  const weights = Float64Array.from(concepts.keys(), (term) =>
    /\d/.test(term) && !known.has(term)
      ? WORTH.figure
      : titled.has(term)
        ? WORTH.title
        : known.has(term)
          ? 0
          : WORTH.word,
  );
  const chosen = evolve({ genes, weights, words }, seededRandom(seed)).chosen.map((gene) => wordings[gene]);
  return sentences.map((_, at) => chosen.find(({ sentence }) => sentence === at)?.made ?? []);
}
