import { isReport, takesClause } from '../../../english/lexicon/word-classes.js';
import { readSentence } from '../../../english/reading/read.js';
import { isNegative, stanceOf } from '../../../english/reading/stance.js';
import { type Clause, isVerbal, type Word } from '../../../english/reading/structure.js';
import { capitalized } from '../../edit.js';
import {
  clausesAfter,
  hasRival,
  mainClauseOf,
  mayAct,
  mayList,
  type Opener,
  type Parts,
  speaks,
  subjectAgain,
} from './parts.js';

// Two statements that are merely set side by side, by a semicolon, "and" or "but".

const LEAST_PREDICATE_WORDS = 4;
/** These reach over the seam. */
const PAIRED = /^(?::|not only|both|either|between)$/;

/** The first part's main clause, unless something binds it to the second. */
function freeClauseOf({ quote, head }: Parts): Clause | undefined {
  const isBound =
    quote.split(';').length > 2 ||
    head.clauses.some((clause) => stanceOf(head, clause).isSupposed) ||
    head.words.some(({ key, index }) => PAIRED.test(key) || (key === 'just' && head.words[index - 1]?.key === 'not'));
  const main = isBound ? undefined : mainClauseOf(head);
  if (!main) return undefined;
  const start = main.subjects[0].words[0].index;
  // In "protesters wearing hats, face masks", a noun of a list looks like the verb.
  const mayBeNoun =
    main.verb.kind === 'verb' &&
    main.verb.form !== 'past' &&
    !main.helpers.some(isVerbal) &&
    head.words.slice(start, main.verb.index).some(({ key }) => key === ',');
  // "A decade after the war ended" has a verb, and is no sentence.
  const opener = head.words.slice(0, main.verb.index).find(({ key }) => /^(?:after|before|since|when|as)$/.test(key));
  return mayBeNoun || (opener && head.words[start - 1]?.key !== ',') ? undefined : main;
}

/** "A boy struck in the foot" looks like a statement, and is none. */
const isSurelyTensed = ({ verb, helpers, objects, isTensed }: Clause, next: Word | undefined): boolean =>
  isTensed &&
  (next?.key !== ',' || isReport(verb)) &&
  (helpers.some(isVerbal) ||
    verb.kind !== 'verb' ||
    isReport(verb) ||
    objects.length > 0 ||
    next?.kind === 'particle' ||
    !verb.tags.includes('VBN'));

/** The second has a subject of its own. */
function isOwnStatement({ quote, head, tail }: Parts, at: number): boolean {
  const { phrase, key, quotation } = tail[at];
  // In "the belief that A, and B", both may be the belief's.
  const isOwnWord = !speaks(head) && head.clauses.every(({ link }) => link !== 'complement');
  if (!isOwnWord || !phrase || phrase.head.kind === 'adjective' || phrase.isTime || quotation > 0 || key === '#1')
    return false;
  const second = readSentence(capitalized(quote.slice(tail[at].start)));
  const [first] = second.clauses;
  const isUnbroken = second.words
    .slice(0, first?.verb.index)
    .every(({ kind }) => kind !== 'mark' && kind !== 'conjunction');
  return (
    first?.link === 'main' &&
    first.subjects[0]?.words[0].index === 0 &&
    isSurelyTensed(first, second.words[first.verb.index + 1]) &&
    // In "A, and B, is…" the two are one subject. Only a name may have more between commas.
    (first.subjects[0].head.kind === 'name' && first.subjects[0].words.length > 1
      ? second.words[first.subjects[0].head.index + 2]?.kind === 'determiner' || isUnbroken
      : isUnbroken)
  );
}

/** "Roe signed…, and vowed…" goes on as "Roe vowed…". */
function sharedSubject(parts: Parts, main: Clause): string | undefined {
  const { head, tail } = parts;
  const verb = tail.slice(1, 3).find(({ kind }) => kind !== 'adverb');
  if (!verb || !isVerbal(verb) || verb.quotation > 0) return undefined;
  const goesOnSpeaking = isReport(verb) && verb.form === 'past' && mayAct(main.subjects[0]) && !hasRival(head, main);
  const isOnlyTwin = clausesAfter(head, main).every(
    ({ isTensed, verb: { form } }) => !isTensed && form !== 'participle' && form !== 'past',
  );
  // The second verb must need none of the first one's helpers, nor share its object, denial or hedge.
  const hasOwnTense =
    verb.kind === 'verb' ? verb.form === 'past' && !main.helpers.some(isVerbal) : verb.lower !== 'had';
  const isPlain =
    head.words.length - main.verb.index > LEAST_PREDICATE_WORDS &&
    stanceOf(head, main).hedges.length === 0 &&
    !main.helpers.some(isNegative);
  return (goesOnSpeaking || (isOnlyTwin && !speaks(head))) && hasOwnTense && isPlain
    ? subjectAgain(parts, main)
    : undefined;
}

export function coordinatedOpener(parts: Parts): Opener | undefined {
  const [link, next] = parts.tail;
  const main = freeClauseOf(parts);
  const turns = /^(?:but|although|yet)$/.test(link.key);
  if (!main || (!turns && mayList(parts.head, main))) return undefined;
  if (!turns && link.key !== 'and') return isOwnStatement(parts, 0) ? { text: '', end: link.start } : undefined;
  const subject = link.key !== 'although' && sharedSubject(parts, main);
  if (!subject) return isOwnStatement(parts, 1) ? { text: turns ? 'But ' : '', end: next.start } : undefined;
  const inRunningText = subject.replace(/^(?:The|He|She|It|They|We)\b/, (word) => word.toLowerCase());
  const also = next.kind === 'verb' && isReport(next) ? ' also' : '';
  return { text: turns ? `But ${inRunningText}` : subject + also, end: link.end };
}

/** "Roe said that A and that B" goes on as "Roe also said that B". */
export function furtherClaimOpener(parts: Parts): Opener | undefined {
  const { head, tail } = parts;
  const main = freeClauseOf(parts);
  if (main?.verb.key !== 'say' || main.helpers.some(isVerbal) || tail[2].kind === 'noun') return undefined;
  const hasInnerClaim =
    clausesAfter(head, main).some(({ verb }) => takesClause(verb)) ||
    head.words.some(({ key, index }) => key === 'that' && index > main.verb.index + LEAST_PREDICATE_WORDS);
  const subject = !hasInnerClaim && subjectAgain(parts, main);
  return subject ? { text: `${subject} also ${main.verb.lower}`, end: tail[0].end } : undefined;
}
