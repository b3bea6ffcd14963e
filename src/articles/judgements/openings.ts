// Whether an article opens with a claim only to knock it down. This needs no word of falsehood: it goes by the article's shape.

import { readSentence } from '../../english/reading/read.js';
import { pair } from '../../schema/hash.js';
import { hasQuotationMark } from '../../text/quotations.js';
import { holdsStem, sharedTokens } from '../../text/terms.js';
import { amount, DAY, doubtOf, isAttributed, type Judged } from './claims.js';
import { type Features, feature, shippedClassifier } from './classifier.js';
import { cuesOf } from './cues.js';

const REACH = 3;
const ANSWER_WORDS = 20;
const LONG_LEAD_CHARACTERS = 300;
const LEAST_RETOLD = 0.25;
const LEAD_CUES = ['negation', 'statement', 'contrast', 'belief', 'rumour', 'falsehood'];
const BACK_REFERENCES = ['points back', 'opens with pronoun', 'pronoun'];
const WEAK_CUES = ['statement', 'pronoun', 'personal'];
const [TITLE_WORD, ANSWER_WORD] = ['title word', 'answer word'].map(feature);

/** The words are many, so a measure is counted in fewer steps than among claims. */
const STEPS = 4;
const measured = (name: string, share: number): string[] => amount(name, share, STEPS);
const named = (name: string, cues: Iterable<string>): string[] => [...cues].map((cue) => `${name} ${cue}`);

function retoldShare(title: string, lead: string): number {
  const [terms, told] = [sharedTokens(title, 'en').filter(({ isStop }) => !isStop), sharedTokens(lead, 'en')];
  return terms.filter(({ hash }) => holdsStem(told, hash)).length / (terms.length || 1);
}

/** A report's title tells its lead again. A check's title asks, or only names the matter. */
function titleSigns({ text, wording }: Judged, lead: string): string[] {
  const [first] = sharedTokens(text, 'en');
  if (!first) return ['untitled'];
  const cues = cuesOf(text);
  cues.delete('short');
  return named('title', [
    ...cues,
    ...(text.includes('?') ? ['asks'] : []),
    ...(first.isStop ? ['opens small'] : []),
    ...measured('retells', retoldShare(text, lead) ** 2),
    ...measured('rumour chance', wording.rumour),
  ]);
}

/** What needs no reading. Of the lead only its form counts, and never its subject. */
function surfaceFeatures(title: Judged, sentences: readonly Judged[]): Features {
  const [lead, next, ...later] = sentences.slice(0, 1 + REACH);
  const [own, answer] = [cuesOf(lead.text), cuesOf(next.text)];
  const signs = [
    'bias',
    ...(DAY.test(lead.text) ? ['dated'] : [next, ...later].some(({ text }) => DAY.test(text)) ? ['dated later'] : []),
    ...LEAD_CUES.filter((cue) => own.has(cue)),
    ...amount('long', Math.min(1, lead.text.length / LONG_LEAD_CHARACTERS) ** 2),
    ...named('next', answer),
    ...(BACK_REFERENCES.some((cue) => answer.has(cue)) ? named('refers', answer) : []),
    ...(hasQuotationMark(next.text) ? ['next quotes'] : []),
    ...named('later', cuesOf(later[0]?.text ?? '')),
    ...titleSigns(title, lead.text),
    ...measured('own', doubtOf(lead)),
    ...measured('next refutes', next.wording.refutation),
    ...measured('next rumour', next.wording.rumour),
    ...measured('later', Math.max(0, ...later.map(doubtOf))),
    ...measured('opinion', Math.max(...[lead, next, ...later].map(({ wording }) => wording.opinion)) ** 2),
  ];
  return signs.map(feature).concat(wordFeatures(title.text, next.text));
}

function wordFeatures(title: string, answer: string): Features {
  const features: Features = [];
  const add = (word: number): unknown => features.includes(word) || features.push(word);
  for (const { isStop, hash } of sharedTokens(title, 'en')) if (isStop) add(pair(TITLE_WORD, hash));
  for (const { isStop, isCapitalized, hash } of sharedTokens(answer, 'en').slice(0, ANSWER_WORDS))
    if (isStop || !isCapitalized) add(pair(ANSWER_WORD, hash));
  return features;
}

const isHeadline = (title: string): boolean =>
  !title.includes('?') &&
  !sharedTokens(title, 'en')[0]?.isStop &&
  readSentence(title).clauses.some(({ isTensed }) => isTensed);

/** The signs of a report that need a reading. */
const reportFeatures = (title: Judged, [lead]: readonly Judged[]): Features =>
  [...(isAttributed(lead.text) ? ['attributed'] : []), ...(isHeadline(title.text) ? ['headline'] : [])].map(feature);

/** It takes two sentences or more. */
export const openingFeatures = (title: Judged, sentences: readonly Judged[]): Features => [
  ...surfaceFeatures(title, sentences),
  ...reportFeatures(title, sentences),
];

/** A lead that gives its day, under a title that tells it again, is news however much doubt follows it. */
const isDatedReport = (title: Judged, lead: Judged): boolean =>
  DAY.test(lead.text) && !title.text.includes('?') && retoldShare(title.text, lead.text) >= LEAST_RETOLD;

/** A playful title is not enough: something after the lead must speak against it, or the title must ask. */
const mayAnswer = (title: Judged, sentences: readonly Judged[]): boolean =>
  title.text.includes('?') ||
  sentences.slice(1, 1 + REACH).some(({ text }) => [...cuesOf(text)].some((cue) => !WEAK_CUES.includes(cue)));

const classify = shippedClassifier('openings');

/** Whether the chance that the first sentence is such a claim reaches `least`. */
export function opensWithClaim(given: Judged, sentences: readonly Judged[], least: number): boolean {
  if (sentences.length < 2 || isDatedReport(given, sentences[0])) return false;
  // "What now?" casts no doubt on a lead, for it does not ask about it.
  const asksElse = given.text.includes('?') && retoldShare(given.text, sentences[0].text) === 0;
  const title = asksElse ? { ...given, text: '' } : given;
  const surface = surfaceFeatures(title, sentences);
  if (classify(surface)[0] < least || !mayAnswer(title, sentences)) return false;
  // The signs of a report only lower the chance, so most articles need no reading.
  return classify([...surface, ...reportFeatures(title, sentences)])[0] >= least;
}
