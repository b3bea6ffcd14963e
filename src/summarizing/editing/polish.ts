import { PARTY_JOINT } from '../../english/lexicon/states.js';
import { readSentence } from '../../english/reading/read.js';
import { attributionsOf } from '../../english/reading/statement.js';
import { shiftOf } from '../../english/reading/times.js';
import { dayCuts, timesIn } from '../../faithfulness/allowed/dates.js';
import { speakerCuts } from '../../faithfulness/allowed/endings.js';
import { joinEdits, sequelEdits } from '../../faithfulness/allowed/names.js';
import { clutterCuts } from '../../faithfulness/allowed/phrases.js';
import { applyEdits, type Edit, plainQuote } from '../../faithfulness/edit.js';
import { editsBehind, plainEdits } from '../../faithfulness/gate.js';
import { DAY_MS } from '../../schema/duration.js';
import { baseLanguage } from '../../text/terms.js';
import { lengthInWords } from '../../text/words.js';
import { isEnglish, labelWordsOf } from '../selection/candidates.js';
import type { Passage, SelectedSentence, SelectionRequest } from '../selection/method.js';
import { idleGlosses } from './acronyms.js';
import { namesMetIn, namingOf, partsAgain } from './names.js';

// What an editor does to a summary once its sentences are chosen.

export interface Polished extends SelectedSentence {
  rewritten: boolean;
}

const CONTRAST = /\b(?:but|yet|however|though|still|nevertheless|nonetheless|even so|contrast|other hand)\b/i;
const PARTY = new RegExp(String.raw`^ \( ?[DRI]${PARTY_JOINT}`);

function editsOf({ text, passages: [{ report, quote }, ...context] }: SelectedSentence): Edit[] | undefined {
  const { language, publishedMs, source: publisher } = report;
  const quotes = context.map((passage) => passage.quote);
  return editsBehind({ quote, context: quotes, language: baseLanguage(language), publishedMs, publisher }, text);
}

const isNext = (first: Passage | undefined, { report, quote }: Passage): boolean =>
  first?.report === report && report.sentences[report.sentences.indexOf(first.quote) + 1] === quote;

const MOST_JOINED_PASSAGES = 5;

/** Two short sentences become one, and two of a column stand under one label. */
function joined(first: Polished | undefined, second: SelectedSentence): Polished | undefined {
  const [next] = second.passages;
  if (!first || first.passages[0].report !== next.report || second.text !== plainQuote(next.quote)) return undefined;
  const quote = plainQuote(first.passages[0].quote);
  const labelled = [first.passages[0], next].filter((passage) => labelWordsOf(passage) > 0).length;
  // A day in the second could not be turned into a date later on.
  const [join] =
    labelled === 2 && timesIn(second.text).length === 0
      ? sequelEdits(quote, second.text)
      : labelled === 0 && isNext(first.passages[0], next)
        ? joinEdits(quote, second.text)
        : [];
  const passages = [...first.passages, next];
  const made = join && editsOf(first);
  if (!made || passages.length > MOST_JOINED_PASSAGES || !partsAgain(passages.map((passage) => passage.quote)))
    return undefined;
  return { text: applyEdits(quote, [...made, join]), passages, rewritten: true };
}

/** The days that a passage names, counted from 1970. */
function daysOf({ report: { publishedMs }, quote }: Passage): number[] {
  const plain = plainQuote(quote);
  return timesIn(plain).map((time) => {
    const shift = time.unit === 'day' && !time.part ? shiftOf(readSentence(plain), time, publishedMs) : undefined;
    return Math.floor(publishedMs / DAY_MS) + (shift ?? Number.NaN);
  });
}

/** A sentence need not give the day that the one before it has just given. */
function repeatedDayCuts(passage: Passage, previous: Polished | undefined): Edit[] {
  const [day, ...others] = previous ? daysOf(passage) : [];
  if (!previous || day === undefined || others.length > 0 || !isEnglish(previous.passages[0])) return [];
  const given = daysOf(previous.passages[0]);
  const isGiven = given.length === 1 && given[0] === day && editsOf(previous)?.every(({ kind }) => kind !== 'day');
  return isGiven ? dayCuts(plainQuote(passage.quote), passage.report.publishedMs) : [];
}

/** Nor need it end in "police said" again, where the gate lets that go. */
function repeatedSpeakerCuts(quote: string, previous: Polished | undefined): Edit[] {
  const speakersOf = (text: string): string[] =>
    attributionsOf(readSentence(text)).flatMap(({ subjects }) => subjects.map(({ head }) => head.lower));
  const cuts = previous ? speakerCuts(quote) : [];
  return cuts.filter(() => speakersOf(quote).every((speaker) => speakersOf(previous?.text ?? '').includes(speaker)));
}

const textOf = (sentences: readonly SelectedSentence[]): string => sentences.map(({ text }) => text).join(' ');

/**
 * Gives names and acronyms the form that the reader needs, says things plainly and once, makes the chosen cuts and
 * splits, and joins short sentences.
 */
export function polished(
  sentences: readonly SelectedSentence[],
  { words }: SelectionRequest,
  cutsAndSplits: readonly Edit[][] = [],
): Polished[] {
  let room = sentences.reduce(
    (left, { text, passages }) => left - lengthInWords(text) - labelWordsOf(passages[0]),
    words,
  );
  const names = new Set<string>();
  const done: Polished[] = [];
  for (const [at, sentence] of sentences.entries()) {
    const [passage] = sentence.passages;
    const quote = plainQuote(passage.quote);
    const made = isEnglish(passage) ? editsOf(sentence) : undefined;
    let result: Polished = { ...sentence, rewritten: made?.some(({ kind }) => kind === 'name') ?? false };
    if (made) {
      const kept = made.filter(({ kind }) => kind !== 'name');
      const [met, options] = [{ names, previous: sentences[at - 1]?.passages[0] }, cutsAndSplits[at] ?? []];
      // After the sentence that it turns against, a "But" is part of the meaning.
      const follows = isNext(met.previous, passage);
      const linked = kept.filter(
        ({ kind, start, end }) => !(follows && kind === 'connective' && CONTRAST.test(quote.slice(start, end))),
      );
      const free = [
        ...plainEdits(quote),
        // A party tells the reader something, and goes only where selection needs the room.
        ...clutterCuts(quote).filter(({ start, end }) => !PARTY.test(quote.slice(start, end))),
        ...repeatedSpeakerCuts(quote, done.at(-1)),
        ...idleGlosses(passage, textOf(done), textOf(sentences.slice(at + 1))),
      ];
      // Where the room does not allow all, the names that the sentence cannot do without come first.
      for (const [text, chosen, extra] of [
        [textOf(done), linked, options],
        [undefined, kept, options.filter(({ text }) => text.trim() === '')],
      ] as const) {
        const naming = namingOf(passage, { ...met, text });
        const edits = [...repeatedDayCuts(passage, done.at(-1)), ...chosen, ...extra, ...naming.edits, ...free];
        const edited = applyEdits(quote, edits);
        const growth = lengthInWords(edited) - lengthInWords(sentence.text);
        if (growth > room) continue;
        room -= growth;
        result = {
          text: edited,
          passages: [passage, ...naming.context],
          rewritten: edited !== applyEdits(quote, chosen),
        };
        break;
      }
      if (at < sentences.length - 1) for (const name of namesMetIn(result.text)) names.add(name);
    }
    const whole = made && joined(done.at(-1), result);
    done.splice(whole ? -1 : done.length, 1, whole ?? result);
  }
  return done;
}
