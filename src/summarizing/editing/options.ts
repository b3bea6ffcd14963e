import { readSentence } from '../../english/reading/read.js';
import { asideCuts, tailCuts } from '../../faithfulness/allowed/asides.js';
import { occasionCuts } from '../../faithfulness/allowed/occasions.js';
import { splitEdits } from '../../faithfulness/allowed/splits/splits.js';
import { type Edit, plainQuote } from '../../faithfulness/edit.js';
import type { Options } from '../../rewriting/careful.js';
import { contentTerms } from '../../text/terms.js';
import { countWords } from '../../text/words.js';
import { isEnglish } from '../selection/candidates.js';
import type { SelectedSentence, SelectionRequest } from '../selection/method.js';
import { isKnownAs } from './names.js';

// Which of the gate's cuts and splits make sense at a sentence's place in a summary.

/** A shorter sentence is read at one glance. */
const LEAST_WORDS = { split: 34, aside: 20 };

export const termsOf = (text: string): string[] => contentTerms(text, 'en');
const textOf = (sentences: readonly { text: string }[]): string => sentences.map(({ text }) => text).join(' ');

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
  return sentences.map((sentence, at) => {
    const [passage] = sentence.passages;
    const quote = plainQuote(passage.quote);
    if (!isEnglish(passage)) return { quote, edits: [] };
    const [before, after] = [sentences.slice(0, at), sentences.slice(at + 1)];
    const words = countWords(sentence.text);
    const mayRepeat = words >= LEAST_WORDS.aside && told.length + at > 0;
    const asides = (mayRepeat ? [...asideCuts(quote), ...tailCuts(quote)] : []).filter(
      ({ kind, start, end }) =>
        kind === 'aside' && mostlyRepeats(quote.slice(start, end), textOf([...told, ...before])),
    );
    const cuts = [...asides, ...occasionCuts(quote)].filter(
      (cut) => !strands(quote, cut, textOf(before), textOf(after)),
    );
    const splits = (words >= LEAST_WORDS.split ? splitEdits(quote) : []).filter((split) =>
      namesAsArticleDoes(sentence, quote, split),
    );
    // Selection may have changed that part already.
    return {
      quote,
      edits: [...cuts, ...splits].filter(({ start, end }) => sentence.text.includes(quote.slice(start, end))),
    };
  });
}
