// Makes a headline of a sentence: its main clause and its speaker, in headline style.
import { isReport } from '../../english/lexicon/word-classes.js';
import { readSentence } from '../../english/reading/read.js';
import { attributionsOf } from '../../english/reading/statement.js';
import type { Clause, Reading } from '../../english/reading/structure.js';
import { applyEdits, capitalized } from '../../faithfulness/edit.js';
import { verify } from '../../faithfulness/verify.js';
import { isBalanced } from '../../faithfulness/whole-sentence.js';
import { countWords } from '../../text/words.js';
import { endsOf } from './clause-ends.js';
import { articleCuts, restyled, tenseEdits, weekdayCuts } from './style.js';

const WORDS = { least: 4, best: 9, most: 22 };
const MOST_SPEAKER_WORDS = 11;
/** A passage that is more of its sentence than this only repeats it. */
const MOST_KEPT = 0.8;
/** Each costs a check. */
const MOST_DRAFTS = 4;

/** ", police say" or ", according to a study", with the place of the comma before it. */
function speakerOf(sentence: string, reading: Reading, main: Clause): { text: string; comma: number } | undefined {
  const { words } = reading;
  const report = attributionsOf(reading).findLast(({ verb }) => verb.index > main.verb.index);
  const first = report && Math.min(report.verb.index, report.subjects[0]?.words[0].index ?? report.verb.index);
  if (
    !report ||
    first === undefined ||
    first <= main.verb.index ||
    !/,["”’']? $/.test(sentence.slice(0, words[first].start))
  )
    return undefined;
  const after = Math.max(report.verb.index, report.subjects[0]?.head.index ?? 0);
  const isTrailing = report.verb.key !== 'according to' && report.verb.index === after;
  if (report.verb.lower === 'told') return undefined;
  const end = isTrailing
    ? after + 1
    : (words.find(
        (word) =>
          word.index > after &&
          (word.kind === 'mark' ||
            word.kind === 'relative' ||
            (word.kind === 'verb' && /(?:ed|ing)$/.test(word.lower))),
      )?.index ?? words.length);
  const own = words.slice(first, end);
  const edits = [...weekdayCuts(own), ...(isTrailing ? [...tenseEdits(reading, report), ...articleCuts(own)] : [])];
  const text = applyEdits(sentence.slice(0, own[own.length - 1].end), edits).slice(own[0].start);
  const comma = words[first - 1].key === ',' ? first - 1 : first;
  return { text: `, ${text}`, comma };
}

function* draftsOf(sentence: string): Generator<string> {
  const reading = readSentence(sentence);
  const { words, clauses } = reading;
  const main = clauses.find(
    ({ link, parent, isTensed, verb, subjects }) =>
      isTensed &&
      subjects.length > 0 &&
      subjects[0].head.index < verb.index &&
      (link === 'main' || (link === 'complement' && parent !== undefined && parent.verb.index > verb.index)),
  );
  if (!main) return;
  // What stands before the subject and ends in a comma only sets the scene.
  const first = main.subjects[0].words[0].index;
  const start = words[first - 1]?.key === ',' && words[0].phrase === undefined ? first : 0;
  // A second main clause that nothing joins to the first shows that the first was misread.
  if (
    clauses.some(
      (other) =>
        other !== main &&
        other.link === 'main' &&
        other.isTensed &&
        !isReport(other.verb) &&
        other.verb.index > main.verb.index &&
        words[(other.subjects[0]?.words[0].index ?? 0) - 1]?.key === ',',
    )
  )
    return;
  const speaker = speakerOf(sentence, reading, main);
  const last = words.findLastIndex(({ kind }) => kind !== 'mark') + 1;
  const breaksOff = !speaker && /(?:…|\.{3})\W?$/.test(sentence);
  const tail = speaker && countWords(speaker.text) <= MOST_SPEAKER_WORDS + 1 ? speaker.text : '';
  const drafts = endsOf(reading, main, speaker?.comma ?? last, speaker && tail ? speaker.comma : last)
    .filter(({ end }) => !breaksOff || end < last)
    .map(({ end, isClean }) => ({ text: restyled(sentence, reading, main, start, end), isClean }))
    .map((draft) => ({ ...draft, words: countWords(draft.text) }))
    .filter(({ words: count }) => count >= WORDS.least && count <= WORDS.most);
  const faultOf = ({ words: count, isClean }: (typeof drafts)[number]): number =>
    Math.abs(count - WORDS.best) + (isClean ? 0 : 4);
  for (const { text } of drafts.sort((a, b) => faultOf(a) - faultOf(b)).slice(0, MOST_DRAFTS))
    yield capitalized(text) + tail;
}

/** A headline that an English sentence supports, if one can be made of it. */
export function asHeadline(sentence: string): string | undefined {
  for (const draft of draftsOf(sentence)) {
    const isNew = draft.length <= MOST_KEPT * sentence.length || !sentence.toLowerCase().includes(draft.toLowerCase());
    if (isNew && isBalanced(draft) && verify(sentence, draft).supported) return draft;
  }
  return undefined;
}
