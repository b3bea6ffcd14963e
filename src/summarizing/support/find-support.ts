import { type Reason, verify } from '../../faithfulness/verify.js';
import type { Report } from '../../schema/story-changes.js';
import { findNumbers } from '../../text/numbers.js';
import { wordSet } from '../../text/stop-words.js';
import { baseLanguage, type Token, tokenize } from '../../text/terms.js';
import { tokensOf } from '../selection/report-tokens.js';
import { isSameWording, respelt } from './respelling.js';
import { isSynonym } from './same-word.js';

/** A published sentence, ready to be looked for in reports. */
export interface Claim {
  text: string;
  /** Without a closing attribution, as another report may have the same fact from someone else. */
  plain: string;
  tokens: Token[];
  /** The words that carry it: no stop words, numbers or words of attribution. */
  terms: Token[];
  numbers: number[];
}

/** In a report's own revision the speaker must stand too, and the title, which editors forget, proves nothing. */
export type Rigour = 'revision' | 'other-report';

const SPEAKER = /, (?:according to [^,]{1,60}|[^,]{1,50} (?:said|says|reported|confirmed)(?: on \w+day)?)\.$/;
const SAYING = wordSet('said says say told reported confirmed announced found according percent per cent');
const NEGATION =
  /^(?:not|no|never|nobody|none|neither|nor|without|cannot|\w+n't|pas|nicht|kein\w*|não|non|不|未|没有)$/;
const DENIAL =
  /\b(?:den(?:y|ied|ies)|wrong(?:ly)?|incorrect(?:ly)?|false(?:ly)?|untrue|mistaken(?:ly)?|erroneous(?:ly)?|rumou?rs?|ruled out|(?:earlier|previous) version|correction|retract\w+|this (?:article|story|report))\b/i;
/** Other words or another order never cause these. */
const OTHER_MEANING: readonly Reason[] = ['negation', 'hedge', 'condition', 'number'];

const LEAST_IN_PASSAGE = 0.5;
/** The shares of a claim's words that a report may lack altogether, and that it may give by synonyms or in other passages. */
const MOST_LOST = 0.1;
const MOST_REWORDED = 0.35;
/** The share of a claim's pairs of words from which a passage is its near copy, where every change counts. */
const NEAR_COPY = 0.6;

export function toClaim(text: string, language: string): Claim {
  const plain = text.replace(SPEAKER, '.');
  const numbers = findNumbers(plain);
  const numberWords = new Set(
    numbers.flatMap(({ start, end }) => tokenize(plain.slice(start, end), language)).map(({ word }) => word),
  );
  const tokens = tokenize(plain, language);
  const terms = tokens.filter((token) => !token.isStop && !numberWords.has(token.word) && !SAYING.has(token.lower));
  return { text, plain, tokens, terms, numbers: numbers.map(({ value }) => value) };
}

const holds = (tokens: readonly Token[], term: Token): boolean => tokens.some(({ hash }) => hash === term.hash);

/** The report's passages that share enough of a claim's words to be about it, the closest first. */
export function passagesNear(
  claim: Claim,
  report: Report,
  least = Math.max(1, LEAST_IN_PASSAGE * claim.terms.length),
): string[] {
  const { terms } = claim;
  const { title, sentences } = tokensOf(report);
  const quotes = [...report.sentences, report.title];
  return [...sentences, title]
    .map((tokens, i) => ({ quote: quotes[i], shared: terms.filter((term) => holds(tokens, term)).length }))
    .filter(({ shared }) => shared >= least)
    .sort((a, b) => b.shared - a.shared)
    .map(({ quote }) => quote);
}

/** The first word of substance after each negation. */
function negatedIn(tokens: readonly Token[]): Token[] {
  return tokens.flatMap(
    ({ lower }, i) => (NEGATION.test(lower) && tokens.slice(i + 1).find((next) => !next.isStop)) || [],
  );
}

function contradicts(claim: Claim, tokens: readonly Token[]): boolean {
  const [ours, theirs] = [negatedIn(claim.tokens), negatedIn(tokens)];
  return (
    ours.some((term) => holds(tokens, term) && !holds(theirs, term)) ||
    theirs.some((term) => holds(claim.tokens, term) && !holds(ours, term))
  );
}

function isNearCopy(claim: Claim, tokens: readonly Token[]): boolean {
  const follows = (first: Token, second: Token): boolean =>
    tokens.some(({ hash }, i) => hash === first.hash && tokens[i + 1]?.hash === second.hash);
  const pairs = claim.tokens.slice(1).filter((second, i) => follows(claim.tokens[i], second));
  return pairs.length >= NEAR_COPY * (claim.tokens.length - 1);
}

/** The words of a claim that a report has nowhere, not even as synonyms in the passage. */
function lostTerms(claim: Claim, tokens: readonly Token[], report: Report, rigour: Rigour): Token[] {
  const { title, sentences } = tokensOf(report);
  const isGiven = (term: Token): boolean =>
    holds(tokens, term) ||
    (rigour !== 'revision' && holds(title, term)) ||
    sentences.some((words, i) => holds(words, term) && !DENIAL.test(report.sentences[i]));
  const lost = claim.terms.filter((term) => !term.lower.endsWith('ly') && !isGiven(term));
  if (lost.length > Math.max(1, MOST_REWORDED * claim.terms.length)) return lost;
  return lost.filter((term) => !tokens.some((token) => !holds(claim.tokens, token) && isSynonym(term, token)));
}

function isBackedBy(written: Claim, quote: string, report: Report, rigour: Rigour): boolean {
  const { language, sentences } = report;
  if (DENIAL.test(quote) && !DENIAL.test(written.text)) return false;
  const tokens = tokenize(quote, language);
  const claim = rigour === 'revision' ? toClaim(respelt(written.text, tokens, language), language) : written;
  const text = rigour === 'revision' ? claim.text : claim.plain;
  const signsOf = (words: string): string => words.replace(/[^\p{Sc}]/gu, '');
  if (isSameWording(tokenize(text, language), tokens) && signsOf(text) === signsOf(quote)) return true;

  const lost = lostTerms(claim, tokens, report, rigour);
  if (lost.length > Math.max(MOST_LOST * claim.terms.length, rigour === 'revision' ? 1 : 0)) return false;
  const following = sentences[sentences.indexOf(quote) + 1] ?? '';
  const passage = DENIAL.test(following) ? quote : `${quote} ${following}`;
  const numbers = findNumbers(passage).map(({ value }) => value);
  if (!claim.numbers.every((value) => numbers.includes(value))) return false;

  const elsewhere = claim.terms.filter((term) => !holds(tokens, term));
  const isAllThere =
    lost.length <= MOST_LOST * claim.terms.length && elsewhere.length <= MOST_REWORDED * claim.terms.length;
  const isReworded = isAllThere && !isNearCopy(claim, tokens);
  if (baseLanguage(language) !== 'en') return (isReworded || elsewhere.length === 0) && !contradicts(claim, tokens);
  if (text !== claim.text && verify(passage, claim.text).supported) return true;
  const { supported, reasons } = verify(passage, text);
  return (
    supported ||
    (isReworded && !reasons.some((reason) => OTHER_MEANING.includes(reason)) && !contradicts(claim, tokens))
  );
}

/** The passage of a report that says what a claim says, in the same words or in others. */
export function findSupport(claim: Claim, report: Report, rigour: Rigour): string | undefined {
  return (
    report.sentences.find((sentence) => sentence === claim.text) ??
    passagesNear(claim, report, rigour === 'revision' ? 1 : undefined)
      .filter((quote) => rigour !== 'revision' || quote !== report.title || report.sentences.length === 0)
      .slice(0, 3)
      .find((quote) => isBackedBy(claim, quote, report, rigour))
  );
}

/** Whether a report's title repeats a part of a claim that its text no longer has. */
export function lingersInTitle({ terms, numbers }: Claim, report: Report): boolean {
  const { title, sentences } = tokensOf(report);
  const valuesIn = (text: string): number[] => findNumbers(text).map(({ value }) => value);
  const [titled, written] = [valuesIn(report.title), valuesIn(report.sentences.join(' '))];
  return (
    numbers.some((value) => titled.includes(value) && !written.includes(value)) ||
    terms.some((term) => holds(title, term) && !sentences.some((tokens) => holds(tokens, term)))
  );
}
