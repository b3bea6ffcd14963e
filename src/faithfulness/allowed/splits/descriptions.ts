import { isPerson } from '../../../english/reading/references.js';
import { chainOf, isPlural, isVerbal, type Phrase, type Word } from '../../../english/reading/structure.js';
import { deedOf, mainClauseOf, namedAgain, type Opener, type Parts, speaks, surnameOf } from './parts.js';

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

/** "…, a move that…" goes on as "The move…". */
export function actOpener({ quote, head, tail }: Parts): Opener | undefined {
  const act = ACT.exec(quote.slice(tail[0].start));
  const end = tail[0].start + (act?.[0].length ?? 0);
  const isSubject = act && verbAfter(tail.filter(({ start }) => start > end));
  return isSubject && !speaks(head) && deedOf(head) ? { text: `The ${act.groups?.act}`, end } : undefined;
}
