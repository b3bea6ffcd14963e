// Whether a sentence is a claim that its article goes on to refute.
import { NEGATIONS } from '../../english/lexicon/claim-words.js';
import { FALSEHOODS, RUMOURS } from '../../english/lexicon/falsehood.js';
import { readSentence } from '../../english/reading/read.js';
import { attributionsOf } from '../../english/reading/statement.js';
import { sharedTokens, type Token } from '../../text/terms.js';
import { type Features, feature, shippedClassifier } from './classifier.js';
import type { Wording } from './wording.js';

export interface Judged {
  text: string;
  wording: Wording;
}

/** How far a refutation may stand from its claim. */
const REACH = 4;
/** With less doubt than this after it, a sentence is not worth judging. One faint sign must not cost an article its lead. */
const LEAST_DOUBT = { next: 0.2, aroundLead: 0.5 };
const SURE = 0.8;
const AMOUNTS = 8;
export const DAY = /\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun|[Yy]ester|[Tt]o)day\b(?!['’]s)/;

export const doubtOf = ({ wording }: Judged): number => Math.max(wording.refutation, wording.rumour);
const isNegation = ({ lower }: Token): boolean => NEGATIONS.has(lower) || lower.endsWith("n't");
const isSuspicion = ({ lower }: Token): boolean => FALSEHOODS.has(lower) || RUMOURS.has(lower);
export const isAttributed = (text: string): boolean => attributionsOf(readSentence(text)).length > 0;

/** A myth's subject alone may sound like a rumour. That must not save it from a sure refutation. */
function ownDoubtOf(sentences: readonly Judged[], at: number): number {
  const { text, wording } = sentences[at];
  const isRefuted = sentences[at + 1].wording.refutation >= SURE && wording.refutation < 0.5;
  return isRefuted && !sharedTokens(text, 'en').some(isSuspicion) ? 0 : doubtOf(sentences[at]);
}

export function isWorthJudging(title: Judged, sentences: readonly Judged[], at: number): boolean {
  if (at + 1 >= sentences.length || ownDoubtOf(sentences, at) >= 0.6) return false;
  if (at > 0) return doubtOf(sentences[at + 1]) >= LEAST_DOUBT.next;
  const doubts = [title, ...sentences.slice(1, 1 + REACH)].map(doubtOf).filter((doubt) => doubt >= LEAST_DOUBT.next);
  return doubts.reduce((sum, doubt) => sum + doubt, 0) >= LEAST_DOUBT.aroundLead;
}

/** One feature, counted more often for a greater chance. With so few examples, each sign gets a single weight. */
export const amount = (name: string, chance: number, steps = AMOUNTS): string[] =>
  new Array(Math.round(steps * Math.sqrt(chance))).fill(name);

/** What it is about plays no part: only how it is put, and how the title and the next sentences treat it. */
function surfaceFeatures(title: Judged, sentences: readonly Judged[], at: number): Features {
  const [next, ...later] = sentences.slice(at + 1, at + 1 + REACH);
  const [own, answer] = [sentences[at], next].map(({ text }) => sharedTokens(text, 'en'));
  const place = at === 0 ? 'lead' : 'body';
  const most = (some: readonly Judged[]): number => Math.max(0, ...some.map(doubtOf));
  return [
    'bias',
    place,
    ...(DAY.test(sentences[at].text) ? ['dated'] : []),
    ...(own.some(isSuspicion) ? ['suspects'] : []),
    ...(own.some(isNegation) ? ['negated'] : []),
    ...(answer.some(isNegation) ? ['next negated'] : []),
    ...(title.text.includes('?') ? ['title asks'] : []),
    ...amount('own', ownDoubtOf(sentences, at)),
    ...amount('next refutes', next.wording.refutation),
    ...amount('next rumour', next.wording.rumour),
    ...amount(`later ${place}`, most(later)),
    ...amount('earlier', most(sentences.slice(0, Math.min(at, REACH)))),
    ...amount('title', title.wording.rumour),
    ...amount('opinion', Math.max(...[sentences[at], next, ...later].map(({ wording }) => wording.opinion)) ** 2),
  ].map(feature);
}

export const claimFeatures = (title: Judged, sentences: readonly Judged[], at: number): Features => [
  ...surfaceFeatures(title, sentences, at),
  ...(isAttributed(sentences[at].text) ? [feature('attributed')] : []),
];

const classify = shippedClassifier('claims');

/** Whether the chance that its article refutes a sentence reaches `least`. */
export const isRefutedClaim = (title: Judged, sentences: readonly Judged[], at: number, least: number): boolean =>
  isWorthJudging(title, sentences, at) &&
  // A speaker only lowers the chance, so most sentences need no reading.
  [surfaceFeatures, claimFeatures].every((featuresOf) => classify(featuresOf(title, sentences, at))[0] >= least);
