// Fact-checks and lists of myths state a claim as if it were true, and only then refute it.
import { readSentence } from '../../english/reading/read.js';
import { isNegative } from '../../english/reading/stance.js';
import type { Kind } from '../../schema/article.js';
import { baseLanguage, contentTerms } from '../../text/terms.js';
import { countWords } from '../../text/words.js';
import { DAY, isRefutedClaim, type Judged } from './claims.js';
import { labelsClaim } from './labels.js';
import { judgeLeaning } from './leaning.js';
import { opensWithClaim } from './openings.js';
import type { Quoted } from './opinion.js';
import type { Wording } from './wording.js';

/** Whether a passage is a claim that its own article refutes. A report's sentences never are, but its title may be. */
export const isRefuted = ({ report, quote }: Quoted): boolean =>
  report.isTitleRefuted === true && quote === report.title;

export interface JudgedSentence extends Judged {
  /** The number of its paragraph. */
  paragraph: number;
  /** The heading just above it. */
  heading?: string;
}

/** A verdict that stands as a heading has its claim under it, unless it rates a labelled claim above. */
const VERDICT_HEADING =
  /^(?:(?:mostly|partly) )?(?:false|fake|misleading|untrue|incorrect|fabricated|debunked|busted|not true)$/i;
/** "The facts:", before a whole sentence. */
const LABEL = /^[\p{L}'’ ]{2,25}(?::| [-–—]) (?=["“]?\p{Lu}.{30})/u;

/** A myth told as a fact is far worse than a sentence left out. A column argues, and all of it is labelled. */
const LEAST_CHANCE = { news: 0.21, opinion: 0.8 };
/** A lead that gives its day is most often a report, and the worst sentence to lose. */
const LEAST_OF_DATED_LEAD = 0.55;
const LEAST_OF_OPENING = 0.3;
const SURELY_LEANING = 0.8;
const LONGEST_VERDICT_WORDS = 7;
const TITLE_SHARE = 0.5;

const isWary = ({ refutation, rumour }: Wording): boolean => refutation >= 0.5 || rumour >= 0.5;

function labelledClaims(sentences: readonly JudgedSentence[]): Set<number> {
  const claims = new Set<number>();
  for (let i = 0; i < sentences.length; i++) {
    const { text, heading, paragraph, wording } = sentences[i];
    const goesOn = claims.has(i - 1) && sentences[i - 1].paragraph === paragraph && wording.refutation < 0.5;
    const isHeaded = heading && (labelsClaim(heading) || (!claims.has(i - 1) && VERDICT_HEADING.test(heading)));
    if (labelsClaim(text) || isHeaded || (goesOn && !LABEL.test(text))) claims.add(i);
  }
  return claims;
}

/** A myth may fill its paragraph, and be refuted only in the next. */
function addRefutedClaims(claims: Set<number>, title: Judged, sentences: readonly JudgedSentence[], kind: Kind): void {
  const isLabelled = claims.size > 0;
  for (let at = 0; at + 1 < sentences.length; at++) {
    const { text, paragraph } = sentences[at];
    // An article that labels its claims does not open with one unlabelled.
    if (at === 0 && isLabelled) continue;
    // What follows a claim, or its refutation, is its answer.
    const isAnswer =
      at > 0 &&
      (claims.has(at - 1) || sentences[at - 1].wording.refutation >= 0.5) &&
      sentences[at + 1].wording.refutation < 0.3;
    const least = Math.max(LEAST_CHANCE[kind], at === 0 && DAY.test(text) ? LEAST_OF_DATED_LEAD : 0);
    const isOpening = at === 0 && opensWithClaim(title, sentences, Math.max(least, LEAST_OF_OPENING));
    if (isAnswer || (!isOpening && !isRefutedClaim(title, sentences, at, least))) continue;
    claims.add(at);
    const isLast = sentences[at + 1].paragraph !== paragraph;
    if (isLast && sentences[at - 1]?.paragraph === paragraph && !isWary(sentences[at - 1].wording)) claims.add(at - 1);
  }
}

const NUMBERED = /^\d\d?[.)](?: |$)/;

/** A numbered list holds one kind of thing, so two myths in it give the others away. */
function addListedClaims(claims: Set<number>, sentences: readonly JudgedSentence[]): void {
  if (claims.size < 2) return;
  const items = sentences.flatMap(({ text }, at) => (NUMBERED.test(text) ? [countWords(text) > 1 ? at : at + 1] : []));
  if (items.filter((at) => claims.has(at)).length < 2) return;
  for (const at of items) if (at < sentences.length) claims.add(at);
}

function statesClaim(title: string, claims: readonly string[]): boolean {
  if (title.includes('?') || readSentence(title).words.some(isNegative)) return false;
  const terms = contentTerms(title, 'en');
  const claimed = new Set(claims.flatMap((claim) => contentTerms(claim, 'en')));
  return terms.filter((term) => claimed.has(term)).length > TITLE_SHARE * terms.length;
}

function withoutClaims(sentences: readonly JudgedSentence[], claims: Set<number>, language: string): string[] {
  const kept: string[] = [];
  let followsGap = false;
  for (const [i, { text, wording }] of sentences.entries()) {
    const rest: string = followsGap ? text.replace(LABEL, '') : text;
    const isBareVerdict = wording.refutation >= 0.2 && countWords(rest) <= LONGEST_VERDICT_WORDS;
    // With its claim gone, "That is false" would seem to deny the sentence before.
    followsGap =
      claims.has(i) ||
      (followsGap && (isBareVerdict || (kept.length > 0 && judgeLeaning(rest, language) >= SURELY_LEANING)));
    if (!followsGap) kept.push(rest);
  }
  return kept;
}

/** An article's sentences without the claims that it refutes, and whether its title is such a claim. */
export function withoutRefuted(
  titled: Judged,
  sentences: readonly JudgedSentence[],
  language: string,
  kind: Kind,
): { sentences: string[]; isTitleRefuted?: true } {
  const claims = labelledClaims(sentences);
  const { text: title, wording: heading } = titled;
  if (baseLanguage(language) === 'en') addRefutedClaims(claims, titled, sentences, kind);
  addListedClaims(claims, sentences);
  const kept = claims.size === 0 ? sentences.map(({ text }) => text) : withoutClaims(sentences, claims, language);
  const isAnswered = (sentences[0]?.wording.refutation ?? 0) >= 0.9;
  const claimed = [...(isAnswered ? [title] : []), ...[...claims].map((i) => sentences[i].text)];
  const isTitleRefuted = claimed.length > 0 && !isWary(heading) && statesClaim(title, claimed);
  return { sentences: kept, isTitleRefuted: isTitleRefuted || undefined };
}
