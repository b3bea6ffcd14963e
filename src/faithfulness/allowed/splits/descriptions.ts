import { isPerson } from '../../../english/reading/references.js';
import { chainOf, isPlural, isVerbal, type Phrase, type Word } from '../../../english/reading/structure.js';
import { clausesAfter, deedOf, mainClauseOf, namedAgain, type Opener, type Parts, speaks, surnameOf } from './parts.js';

// The second part describes the first, or the last thing in it.

const verbAfter = ([first, second]: readonly Word[]): Word | undefined =>
  isVerbal(first) ? first : first.kind === 'adverb' && isVerbal(second) ? second : undefined;

function agrees({ head }: Phrase, { lower, form }: Word): boolean {
  if (/^(?:are|were|have|do)$/.test(lower) || form === 'base') return isPlural(head);
  return /^(?:is|was|has|does)$/.test(lower) || form === 'present' ? !isPlural(head) : true;
}

/** "Which" takes up a thing, and not the whole of the first part, if it is named or the verb says what it holds. */
const isOfThing = ({ head }: Phrase, { key }: Word): boolean =>
  head.kind === 'name' || /^(?:includ|cover|contain|requir|provid|grant|show|run|aim|ban|bar)/.test(key);

/** "…Mayor Ann Roe, who…" goes on as "Roe…", and "…a deal, which…" as "The deal…", unless another could be meant. */
export function relativeOpener(parts: Parts): Opener | undefined {
  const { head, tail } = parts;
  const [pronoun, ...rest] = tail;
  const { phrase } = head.words[head.words.length - 1];
  const verb = verbAfter(rest);
  // A further comma may close the clause, and the sentence go on after it.
  const isClosed = tail.some(
    ({ key, quotation }, at) => !quotation && /^[,-]$/.test(key) && tail[at + 1]?.kind !== 'name',
  );
  if (!phrase || phrase.isTime || !verb || verb.form === 'ing' || isClosed || speaks(head) || !mainClauseOf(head))
    return undefined;
  const isWho = pronoun.key === 'who';
  const mayBeMeant = (other: Phrase): boolean =>
    !other.isTime && agrees(other, verb) && isWho === (isPerson(other) || !!surnameOf(head, other));
  const [meant, rival] = chainOf(phrase).filter(mayBeMeant);
  // In "the bill written by Roe, which", the bill is a rival.
  const isAlone = meant === phrase && !rival && phrase.clause?.link !== 'relative';
  const isPlace = /^(?:in|at|on)$/.test(phrase.preposition?.key ?? '') && phrase.head.kind === 'name';
  const subject = isAlone && !isPlace && (isWho || isOfThing(phrase, verb)) && namedAgain(parts, phrase);
  return subject ? { text: subject, end: pronoun.end } : undefined;
}

const ACT = /^a (?:[a-z]+ )?(?<act>move|decision|step|ruling|vote|shift|change|development) (?:that|which)(?= )/;
const VERDICT =
  /^(?:an? (?:[a-z]+ )?(?:sign|signal|blow|victory|setback|reversal|rebuke|win|departure|milestone|escalation) |the (?:first|second|third) (?:time|such) |the (?:latest|worst|(?:high|low|bigg|larg|strong|clear|deadli|long)est) )/;
const INTERVAL =
  /^(?:amid |(?:(?:just|only|nearly|almost|about|less than|more than) )?(?:(?:an?|one|two|three|four|five|six) )?(?:hour|day|week|month)s? (?:after|before) (?![a-z]+ing ))/;

/** "…, a move that…", "…, the first time that…" and "…, hours after…" are said of the deed itself. */
export function deedOpener({ quote, head, tail }: Parts): Opener | undefined {
  const { start } = tail[0];
  const rest = quote.slice(start);
  const [act, isVerdict, isInterval] = [ACT.exec(rest), VERDICT.test(rest), INTERVAL.test(rest)];
  const deed = (act || isVerdict || isInterval) && !speaks(head) && deedOf(head);
  // ", and blamed…" would go on from the first part.
  if (!deed || tail.some(({ key }, at) => key === ',' && tail[at + 1]?.kind === 'conjunction')) return undefined;
  if (act) {
    const end = start + act[0].length;
    return verbAfter(tail.filter((word) => word.start > end)) && { text: `The ${act.groups?.act}`, end };
  }
  const hasOtherEvent = clausesAfter(head, deed).some(({ isTensed, link }) => isTensed || link !== 'infinitive');
  const { phrase, kind } = head.words[head.words.length - 1];
  // After a name, "the first…" describes its bearer.
  const isOfName = isVerdict && phrase && !phrase.isTime && (kind === 'name' || isPerson(phrase));
  return hasOtherEvent || isOfName ? undefined : { text: isInterval ? 'This came ' : 'It was ', end: start };
}
