// The inputs of the networks that judge an update's sentences, each beside its article and the edition's other articles.

import { HOUR_MS } from '../../schema/duration.js';
import { logOdds } from '../../schema/network.js';
import type { Report } from '../../schema/story-changes.js';
import { withFields } from '../../schema/with-fields.js';
import { holdsStem, isCapitalizedWithin, type Token } from '../../text/terms.js';
import type { Candidate } from '../selection/candidates.js';
import { type Act, contentOf, weightOf, weightShare } from '../selection/fact.js';
import { isBrief, type Memory, recentlyKnown } from '../selection/novelty.js';
import { openingTokensOf } from '../selection/report-tokens.js';
import { type Comparison, datedFactOf, isDatedAfter } from '../selection/same-fact.js';
import { type ConceptTable, EARLY, earliness, KNOWN, STRIDE } from './concept-table.js';
import type { Option } from './pool.js';

/** The inputs in their order, each with whether it can only speak for news (1), or against (-1). */
export const NEWS_SIGNS = {
  opens: 0,
  belongs: 0,
  isLead: 0,
  place: 0,
  added: 0,
  retold: -1,
  turn: 1,
  newSubject: 1,
  negated: 1,
  newAct: 1,
  actRarity: 0,
  leadRetold: 0,
  openingRetold: -1,
  datedAfter: 1,
  datedBefore: -1,
  openingDatedAfter: 1,
  leadDatedBefore: -1,
  gap: 1,
  reports: 0,
  known: 0,
  brief: 0,
  hasTitle: 0,
  toldShare: 0,
  untoldMet: 0,
  openingTold: 0,
  titleShare: 0,
  titleNews: 1,
  titledAct: 1,
  agreed: 1,
  toldNames: 0,
  newNames: 1,
  length: 0,
  leaning: 0,
  opinion: 0,
  quoted: 0,
};

/** A report's news stands in this many of its sentences. */
export const OPENING = 3;
/** Beyond these, more is no different. */
const [LONGEST_GAP_HOURS, MOST_REPORTS, DEEPEST_PLACE, MOST_TITLE_WORDS, MOST_WORDS] = [120, 10, 10, 3, 50];
const USUAL_TITLE_SHARE = 0.4;

const boundedOdds = (chance: number): number => logOdds(0.02 + 0.96 * chance);

export interface NewsRow {
  row: number[];
  /** It leads its report with a turn. */
  isTurn: boolean;
}

interface Compared extends Comparison {
  option: Option;
  isAfter: boolean;
  isBefore: boolean;
  /** Its first main verb, where it has been read. */
  act?: Act;
}

function compared(option: Option, memory: Memory): Compared {
  const { tokens, passage } = option.whole;
  const said = { text: passage.quote, atMs: passage.report.publishedMs };
  const dated = datedFactOf(said, passage.report.language);
  const isAfter = isDatedAfter(dated, memory.latestMs);
  return withFields(memory.compare(withFields(said, { tokens })), {
    option,
    isAfter,
    isBefore: !isAfter && dated.days.length > 0,
    act: dated.fact.acts.find(({ isMain }) => isMain),
  });
}

function rowsOfReport(
  report: Report,
  own: readonly Compared[],
  table: ConceptTable,
  memory: Memory,
): [Candidate, NewsRow][] {
  const { language, publishedMs } = report;
  const reports = table.request.reports.length;
  const count = ({ hash }: Token, field: number): number => table.counts[table.find(hash) * STRIDE + field] ?? 0;
  const isTold = (token: Token): boolean => memory.holds(token);
  const isMet = (token: Token): boolean => count(token, KNOWN) > 0;
  const lead = own.reduce((best, one) => (one.option.opens > best.option.opens ? one : best));
  const [first] = report.sentences;
  const isCopy =
    table.request.told.some(({ text }) => text === first) ||
    recentlyKnown(table.request).some(({ sentences }) => sentences[0] === first);
  const opening = own.slice(0, OPENING);
  const openingTokens = openingTokensOf(report, OPENING);
  const title = contentOf(openingTokens.title);
  const openingTold = weightShare(
    contentOf(title.concat(...openingTokens.sentences.slice(0, OPENING))),
    language,
    isTold,
  );
  const hours = Math.min(LONGEST_GAP_HOURS, Math.max(0, publishedMs - memory.latestMs) / HOUR_MS);

  return own.map((one) => {
    const { opens, belongs, leaning, opinion, whole } = one.option;
    const { tokens, position } = whole;
    const words = contentOf(tokens);
    const untold = words.filter((token) => !isTold(token));
    const titled = untold.filter(({ hash }) => holdsStem(title, hash));
    const names = words.filter((token) => isCapitalizedWithin(tokens, token));
    const isAct = ({ lower }: Token): boolean => lower === one.act?.term.lower;
    const elsewhere = (token: Token): number => Math.max(0, count(token, EARLY) - earliness(position)) / (reports - 1);
    const features: Record<keyof typeof NEWS_SIGNS, number> = {
      opens: boundedOdds(opens),
      belongs: boundedOdds(belongs),
      isLead: Number(one === lead),
      place: Math.log1p(Math.min(position, DEEPEST_PLACE)),
      // A revision or a reprint has its news where it differs.
      added: Number(position > 0 && isCopy),
      retold: boundedOdds(one.retold),
      turn: Number(one.isTurn),
      newSubject: Number(one.hasNewSubject),
      negated: Number(one.act?.isNegated === true || one.act?.isChange === true),
      newAct: Number(untold.some(isAct)),
      actRarity: one.act?.term.weight ?? 0,
      leadRetold: boundedOdds(lead.retold),
      openingRetold: opening.reduce((sum, { retold }) => sum + retold, 0) / opening.length,
      datedAfter: Number(one.isAfter),
      datedBefore: Number(one.isBefore),
      openingDatedAfter: Number(opening.some(({ isAfter }) => isAfter)),
      leadDatedBefore: Number(lead.isBefore),
      gap: Math.log1p(hours / 12),
      reports: Math.log(Math.min(reports, MOST_REPORTS)),
      // Among many teasers, one more is seldom news. A long story of full reports has news each day.
      known: isBrief(report) ? Math.log(Math.min(Math.max(1, table.knownCount), MOST_REPORTS)) : 0,
      brief: Number(isBrief(report)),
      hasTitle: Number(title.length > 0),
      toldShare: weightShare(words, language, isTold),
      untoldMet: weightShare(untold, language, isMet),
      openingTold,
      titleShare:
        title.length > 0 ? weightShare(title, language, ({ hash }) => holdsStem(tokens, hash)) : USUAL_TITLE_SHARE,
      // A follow-up's title names what has changed.
      titleNews: Math.min(MOST_TITLE_WORDS, titled.length),
      titledAct: Number(titled.some(isAct)),
      agreed: reports > 1 ? Math.log1p(weightOf(untold, language, elsewhere)) : 0,
      toldNames: Math.log1p(names.filter(isTold).length),
      newNames: Math.log1p(names.filter((name) => !isTold(name) && !isMet(name)).length),
      length: Math.log(Math.min(whole.words, MOST_WORDS)),
      leaning,
      opinion,
      quoted: Number(/["“«„「]/.test(whole.text)),
    };
    return [whole, { row: Object.values(features), isTurn: one.isTurn && one === lead }];
  });
}

/** The row of each sentence that was not told word for word. A report's options must come in its order. */
export function newsRows(table: ConceptTable, options: readonly Option[], memory: Memory): Map<Candidate, NewsRow> {
  const isToldAsItIs = ({ text, passage }: Candidate): boolean =>
    table.request.told.some((said) => said.text === text || said.text === passage.quote);
  const sentences = options.filter(({ whole }, i) => whole !== options[i - 1]?.whole && !isToldAsItIs(whole));
  return new Map(
    table.request.reports.flatMap((report) => {
      const own = sentences.flatMap((option) =>
        option.whole.passage.report === report ? compared(option, memory) : [],
      );
      return own.length > 0 ? rowsOfReport(report, own, table, memory) : [];
    }),
  );
}
