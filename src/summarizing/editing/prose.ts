import { loosePronounOf } from '../../english/reading/people.js';
import { readSentence } from '../../english/reading/read.js';
import { isPlural } from '../../english/reading/structure.js';
import { timesIn } from '../../faithfulness/allowed/dates.js';
import { verifyEntailed } from '../../faithfulness/entailed.js';
import { isWholeSentence } from '../../faithfulness/whole-sentence.js';
import type { Entailment } from '../../rewriting/entailment.js';
import { type Brief, type CitedSentence, MODEL_FAILED, type Rewrite, UNCHANGED } from '../../rewriting/rewriter.js';
import { DAY_MS } from '../../schema/duration.js';
import { findNumbers } from '../../text/numbers.js';
import { contentTerms } from '../../text/terms.js';
import { lengthInWords } from '../../text/words.js';
import { isEnglish, labelWordsOf } from '../selection/candidates.js';
import type { Passage, SelectionRequest } from '../selection/method.js';
import { isStale, timeEdits } from './dates.js';
import { namesMetIn } from './names.js';
import type { Polished } from './polish.js';

// A large model retells a summary's extracts as prose. Where its prose fails, the extracts stay.

/** Of an extract's words, the prose must keep this share, or it has lost the news. */
const LEAST_KEPT_SHARE = 0.6;
/** A sentence that draws less on any extract, such as "Here is the summary", retells none. */
const LEAST_DRAWN_SHARE = 0.3;
const LEAST_ADDED_TERMS = 2;
const MOST_SENTENCES = 30;

/** A column goes out in its own words, under its label, for a retelling would read as news. */
const mayBeRetold = ({ passages: [passage] }: Polished): boolean => isEnglish(passage) && labelWordsOf(passage) === 0;

const wordsOf = (sentences: readonly Polished[]): number =>
  sentences.reduce((sum, { text, passages }) => sum + lengthInWords(text) + labelWordsOf(passages[0]), 0);

export function briefFor(summary: readonly Polished[], { told, query, words }: SelectionRequest): Brief | undefined {
  const passages = summary.filter(mayBeRetold).map(({ text }) => text);
  const left = words - wordsOf(summary.filter((extract) => !mayBeRetold(extract)));
  return passages.length > 0
    ? { passages, told: told.map(({ text }) => text), question: query, words: left }
    : undefined;
}

interface Retelling {
  text: string;
  /** The extracts that it rests on, the one that gives most first. */
  extracts: Polished[];
}

/** Of the extracts that a sentence cites, or of all if it cites none, those that it really draws on. */
function traced({ text, cites }: CitedSentence, offered: readonly Polished[]): Retelling {
  const cited = cites.flatMap((place) => offered[place] ?? []);
  const candidates = (cited.length > 0 ? cited : offered).map((extract) => ({
    extract,
    terms: new Set(contentTerms(extract.text, 'en')),
  }));
  const extracts: Polished[] = [];
  let wanted = [...new Set(contentTerms(text, 'en'))];
  for (let least = Math.max(1, LEAST_DRAWN_SHARE * wanted.length); ; least = LEAST_ADDED_TERMS) {
    const given = candidates.map(({ terms }) => wanted.filter((term) => terms.has(term)).length);
    if (Math.max(...given) < least) return { text, extracts };
    const best = candidates[given.indexOf(Math.max(...given))];
    extracts.push(best.extract);
    wanted = wanted.filter((term) => !best.terms.has(term));
  }
}

/** Sentences that share an extract stand or fall together. */
function grouped(retellings: readonly Retelling[]): Retelling[][] {
  let groups: Retelling[][] = [];
  for (const retelling of retellings) {
    const touches = (group: Retelling[]): boolean =>
      group.some(({ extracts }) => extracts.some((extract) => retelling.extracts.includes(extract)));
    const members = [...groups.filter(touches).flat(), retelling];
    groups = [...groups.filter((group) => !touches(group)), retellings.filter((one) => members.includes(one))];
  }
  return groups;
}

const isRequired = ({ passages: [{ quote }] }: Polished, { required = [] }: SelectionRequest): boolean =>
  required.some((passage) => passage.quote === quote);

/** Own quotes come before those that only gave a name. A moved figure is known by a sentence's first quote. */
function toSentence({ text, extracts }: Retelling, request: SelectionRequest): Polished {
  const own = extracts.toSorted((a, b) => Number(isRequired(b, request)) - Number(isRequired(a, request)));
  const all = [...own.map(({ passages }) => passages[0]), ...own.flatMap(({ passages }) => passages.slice(1))];
  const passages = all.filter(({ quote }, at) => all.findIndex((other) => other.quote === quote) === at);
  return { text, passages, rewritten: true };
}

/** A published sentence has one date, by which its "Tuesday" is read. */
function hasUnsureTime({ text, extracts }: Retelling, atMs: number): boolean {
  const written = extracts.map(({ passages }) => passages[0].report.publishedMs);
  const spansDays = new Set(written.map((ms) => Math.floor(ms / DAY_MS))).size > 1;
  if (spansDays) return timesIn(text).length > 0;
  return timeEdits(text, 'en', written[0], atMs).length > 0 || isStale(text, 'en', written[0], atMs);
}

function openingPronounOf(text: string): string | undefined {
  const reading = readSentence(text);
  const [first] = reading.words;
  return (/^(?:it|its|they|their|this|these)$/.test(first?.lower) ? first : loosePronounOf(reading))?.lower;
}

/** Summarizers learned from captions and highlights: "Fire service spokesman said…". */
function lacksArticle({ text, extracts }: Retelling): boolean {
  const { phrase } = readSentence(text).words[0];
  if (phrase?.head.kind !== 'noun' || isPlural(phrase.head) || /^(?:determiner|number)$/.test(phrase.words[0].kind))
    return false;
  const origins = readSentence(extracts[0].text).phrases.filter(({ head }) => head.lower === phrase.head.lower);
  return origins.length > 0 && origins.every(({ words }) => words[0].key === 'a');
}

async function faultOf(
  retelling: Retelling,
  request: SelectionRequest,
  entailment?: Entailment,
): Promise<string | undefined> {
  const { text, extracts } = retelling;
  const { passages } = toSentence(retelling, request);
  const { publishedMs, source: publisher } = passages[0].report;
  const provenance = { publishedAt: new Date(publishedMs).toISOString(), publisher };
  const source = passages.map(({ quote }: Passage) => quote).join(' ');
  const [reason] = (await verifyEntailed(source, text, provenance, entailment)).reasons;
  if (reason) return reason;
  if (hasUnsureTime(retelling, request.atMs)) return 'date';
  const pronoun = openingPronounOf(text);
  if (pronoun && openingPronounOf(extracts[0].text) !== pronoun) return 'reference';
  if (lacksArticle(retelling)) return 'grammar';
  return /[.!?]["”’')]*$/.test(text) && isWholeSentence(text, extracts[0].text) ? undefined : 'grammar';
}

/** Whether prose leaves out too much of its extracts, a figure, or someone whom later ones speak of. */
function losesNews(prose: string, extracts: Polished[], summary: readonly Polished[]): boolean {
  const [terms, names] = [new Set(contentTerms(prose, 'en')), namesMetIn(prose)];
  const numbers = findNumbers(prose).map(({ value }) => value);
  return extracts.some((extract) => {
    const own = contentTerms(extract.text, 'en');
    const later = summary.slice(summary.indexOf(extract) + 1).filter((other) => !extracts.includes(other));
    const laterNames = later.flatMap(({ text }) => namesMetIn(text));
    return (
      own.filter((term) => terms.has(term)).length < LEAST_KEPT_SHARE * own.length ||
      findNumbers(extract.text).some(({ value }) => !numbers.includes(value)) ||
      namesMetIn(extract.text).some((name) => !names.includes(name) && laterNames.includes(name))
    );
  });
}

/** An extract that opens with "She" or "It" needs the one before it as it stands. */
function breaksReference(extracts: readonly Polished[], summary: readonly Polished[]): boolean {
  return summary.some(
    (extract, at) =>
      at > 0 && extracts.includes(summary[at - 1]) && !extracts.includes(extract) && !!openingPronounOf(extract.text),
  );
}

/** The summary with the model's prose in place of each extract that it retells faithfully, and what became of each. */
export async function withProse(
  summary: readonly Polished[],
  written: readonly CitedSentence[] | undefined,
  request: SelectionRequest,
  entailment?: Entailment,
): Promise<{ sentences: Polished[]; rewrites: Rewrite[] }> {
  const offered = summary.filter(mayBeRetold);
  const retellings = (written ?? []).slice(0, MOST_SENTENCES).map((sentence) => traced(sentence, offered));
  const refusals = new Map<Polished, string | undefined>(
    offered.map((one) => [one, written ? 'no-draft' : MODEL_FAILED]),
  );
  const replacements = new Map<Polished, Polished[]>();
  let room = request.words - wordsOf(summary);

  async function refusalOf(group: Retelling[], extracts: Polished[], growth: number): Promise<string | undefined> {
    const prose = group.map(({ text }) => text).join(' ');
    if (prose === extracts.map(({ text }) => text).join(' ')) return UNCHANGED;
    if (growth > room) return 'too-long';
    if (breaksReference(extracts, summary)) return 'reference';
    for (const retelling of group) {
      const fault = await faultOf(retelling, request, entailment);
      if (fault) return fault;
    }
    return losesNews(prose, extracts, summary) ? 'omission' : undefined;
  }

  for (const group of grouped(retellings.filter(({ extracts }) => extracts.length > 0))) {
    const extracts = offered.filter((extract) => group.some((retelling) => retelling.extracts.includes(extract)));
    const sentences = group.map((retelling) => toSentence(retelling, request));
    const growth = wordsOf(sentences) - wordsOf(extracts);
    const refusal = await refusalOf(group, extracts, growth);
    for (const extract of extracts) refusals.set(extract, refusal);
    if (refusal) continue;
    room -= growth;
    for (const [at, extract] of extracts.entries()) replacements.set(extract, at === 0 ? sentences : []);
  }
  return {
    sentences: summary.flatMap((extract) => replacements.get(extract) ?? extract),
    rewrites: [...refusals].map(([{ text }, refusal]) => ({ text, rewritten: !refusal, refusal })),
  };
}
