import { isReport } from '../../english/lexicon/word-classes.js';
import { readSentence } from '../../english/reading/read.js';
import type { Reading, Word } from '../../english/reading/structure.js';
import type { RelativeTime } from '../../english/reading/times.js';
import type { Edit } from '../edit.js';
import { isNoun, timesIn } from './dates.js';

// Wire copy leaves out small words, and the reader takes a wrong turn: "met Roe Monday", "announced Monday the plan is".

const inserted = (at: number, text: string): Edit => ({ kind: 'plain', start: at, end: at, text });

/** A weekday that runs on from a name or a noun gets its "on". */
function onEdits({ words }: Reading, time: RelativeTime, after: Word | undefined): Edit[] {
  const {
    words: [day],
    weekday,
  } = time;
  const before = words[day.index - 1];
  const runsOn =
    before?.phrase?.head.index === day.index - 1 && !before.phrase.isTime && /^(?:name|noun)$/.test(before.kind);
  const isAdverbial =
    after === undefined ||
    (after.kind !== 'possessive' && after.phrase !== day.phrase && !/^(?:noun|time|number)$/.test(after.kind));
  // "Black Friday" and "this past Friday".
  const isName =
    /^(?:Black|Good|Super|Cyber|Easter|Palm|Ash|Bloody|Giving|News|Shrove|last|past|next|first|second|third)$/.test(
      before?.text ?? '',
    );
  return weekday !== undefined && day.kind === 'time' && runsOn && isAdverbial && !isNoun(words, time) && !isName
    ? [inserted(day.start, 'on ')]
    : [];
}

/** After a verb of saying and a day, the clause gets its "that". */
function thatEdits({ words, clauses }: Reading, { words: [day] }: RelativeTime, after: Word | undefined): Edit[] {
  const verb = words[day.index - (words[day.index - 1]?.key === 'on' ? 2 : 1)];
  const opensClause = ({ link, isTensed, parent, subjects }: Reading['clauses'][number]): boolean =>
    link === 'complement' &&
    isTensed &&
    parent === verb.clause &&
    subjects[0] !== undefined &&
    subjects[0].words[0].index >= (after?.index ?? 0);
  if (
    !after?.phrase ||
    after.quotation > 0 ||
    after.phrase.isTime ||
    verb?.form !== 'past' ||
    !isReport(verb) ||
    verb.clause?.isPassive
  )
    return [];
  // "Announced Monday a plan Roe opposes" has an object, where "said Monday…" has none.
  const hasObject = verb.key !== 'say' && (after.key === 'a' || after.kind === 'noun' || after.kind === 'adjective');
  return !hasObject && clauses.some(opensClause) ? [inserted(after.start, 'that ')] : [];
}

export const signpostEdits = (quote: string): Edit[] =>
  timesIn(quote).flatMap((time) => {
    const reading = readSentence(quote);
    const after = reading.words[time.words[0].index + time.words.length];
    return time.unit === 'day' && time.words[0].quotation === 0
      ? [...onEdits(reading, time, after), ...thatEdits(reading, time, after)]
      : [];
  });
