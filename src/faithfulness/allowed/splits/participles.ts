import { pastOf } from '../../../english/lexicon/past-tense.js';
import { isReport } from '../../../english/lexicon/word-classes.js';
import { stanceOf } from '../../../english/reading/stance.js';
import { isVerbal, type Word } from '../../../english/reading/structure.js';
import { wordSet } from '../../../text/stop-words.js';
import {
  clausesAfter,
  deedOf,
  hasRival,
  mainClauseOf,
  mayAct,
  mayList,
  type Opener,
  type Parts,
  speaks,
  subjectAgain,
} from './parts.js';

// "Roe quit, saying…" goes on as "Roe said…". A result, as in "Roe quit, ending…", stays: readers like "This ended…" less.

/** What the subject said as it acted. */
export const SAYINGS = wordSet(`
  saying telling writing adding noting arguing calling declaring vowing warning citing accusing claiming describing
  insisting urging promising pledging ruling finding asserting stating complaining explaining announcing criticizing
  denouncing dismissing rejecting denying alleging acknowledging predicting threatening demanding blaming praising
  asking thanking reiterating slamming blasting comparing outlining defending touting mocking tweeting attacking
  condemning questioning stressing concluding contending labeling expressing hailing lamenting pointing likening
  advocating emphasizing admitting conceding
`);

/** What else it did. */
const ACTS = wordSet(`
  offering joining becoming signing firing issuing adopting voting taking using striking beating defeating winning
  ordering hosting meeting siding overturning upholding blocking imposing granting directing launching unveiling seeking
  pushing moving aiming surpassing falling rising reaching hitting killing wounding injuring destroying damaging
`);

/** A phrasal verb is one word of the reading. */
const verbOf = ({ lower }: Word): string => lower.split(' ')[0];

const isOwnAct = (word: Word): boolean => SAYINGS.has(verbOf(word)) || ACTS.has(verbOf(word));

/** The further "-ing" words after "and" or a comma, which would be left without their twin. */
const twinsIn = (rest: readonly Word[]): Word[] =>
  rest.filter(
    ({ lower, kind, quotation }, at) =>
      quotation === 0 &&
      /ing(?: |$)/.test(lower) &&
      kind !== 'name' &&
      !/^(?:including|during|following|\w*thing)$/.test(lower) &&
      rest.slice(Math.max(0, at - 3), at).some(({ kind, key }) => kind === 'conjunction' || key === ','),
  );

/** The second part as far as its last twin, each in the past tense. Undefined if one cannot be put so. */
function inPast({ quote, tail }: Parts, participle: Word): Opener | undefined {
  const rest = tail.filter(({ index }) => index > participle.index);
  let [text, end] = ['', tail[0].start];
  for (const twin of [participle, ...twinsIn(rest)]) {
    const between = rest.filter(({ start, index }) => start >= end && index < twin.index);
    // In "saying he is tired and blaming them", the twin may belong to the inner verb.
    const hasInnerVerb = between.some(
      ({ quotation, lower }, at) =>
        quotation === 0 &&
        lower.endsWith('ing') &&
        (isVerbal(between[at - 1]) || between[at - 1]?.kind === 'preposition'),
    );
    const past = pastOf(verbOf(twin));
    if (!past || (twin !== participle && (between.at(-1)?.key !== 'and' || !isOwnAct(twin) || hasInnerVerb)))
      return undefined;
    [text, end] = [text + quote.slice(end, twin.start) + past, twin.start + verbOf(twin).length];
  }
  return { text, end };
}

function speakerOf(parts: Parts, { lower }: Word): string | undefined {
  const { head, tail } = parts;
  const main = mainClauseOf(head);
  if (!main || main.isPassive || main.verb.key === 'be') return undefined;
  const [subject] = main.subjects;
  const { tense, hedges } = stanceOf(head, main);
  const goesOnSpeaking = /^(?:adding|noting)$/.test(lower) && isReport(main.verb);
  // Without a saying before it, "adding" is often "adding to".
  if (lower === 'adding' && (!goesOnSpeaking || tail[1].key === 'to')) return undefined;
  const isOnlySpeaker =
    head.clauses.every(
      (clause) => !isReport(clause.verb) || clause.verb.quotation > 0 || clause.subjects[0] === subject,
    ) &&
    !main.objects.some(({ head: { lower } }) => /^(?:report|study|survey|poll|article)$/.test(lower)) &&
    // In "…, Reuters said, saying", the speaker may be the one whom Reuters tells of.
    head.clauses.every(({ link, verb }) => link !== 'complement' || verb.index > main.verb.index || verb.quotation > 0);
  const isSure = isOnlySpeaker && hedges.length === 0 && (goesOnSpeaking || !hasRival(head, main));
  const maySay = subject.head.key !== 'it' && (mayAct(subject) || isReport(main.verb));
  return isSure && maySay && (tense === 'past' || tense === 'ongoing') ? subjectAgain(parts, main) : undefined;
}

function doerOf(parts: Parts): string | undefined {
  const { head } = parts;
  const deed = deedOf(head);
  if (!deed || deed.isPassive || speaks(head) || hasRival(head, deed) || mayList(head, deed)) return undefined;
  // In "Roe signed a bill, blocking…" it is the bill that blocks, and in "Roe told them to go, taking…" they take.
  const hasOtherDoer =
    deed.objects.some(({ head: { lower } }) => /^(?:bill|law|order|measure|plan|rule|report)s?$/.test(lower)) ||
    clausesAfter(head, deed).some(({ subjects }) => subjects[0] !== deed.subjects[0]);
  return hasOtherDoer ? undefined : subjectAgain(parts, deed);
}

export function participleOpener(parts: Parts): Opener | undefined {
  const { tail } = parts;
  const [participle, next] = tail.slice(Number(/^(?:effectively|repeatedly|sharply|also)$/.test(tail[0].lower)));
  // "Voting rights" is one more item of a list.
  if (participle.kind !== 'verb' || next.isHyphenated || !isOwnAct(participle)) return undefined;
  const subject = SAYINGS.has(verbOf(participle)) ? speakerOf(parts, participle) : doerOf(parts);
  const rest = subject && inPast(parts, participle);
  return subject && rest ? { text: `${subject} ${rest.text}`, end: rest.end } : undefined;
}
