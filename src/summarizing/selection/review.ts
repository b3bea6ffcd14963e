// With an entailment model, the few sentences that are about to be published get a second opinion.
import type { Entailment, Verdict } from '../../rewriting/entailment.js';
import { tokenize } from '../../text/terms.js';
import { isEnglish } from './candidates.js';
import { loadJudges } from './judges.js';
import type { Passage, Selection, SelectionRequest } from './method.js';
import { isUpdate, memoryOf } from './novelty.js';
import { datedFactOf, isTurn, keepingTurns, RETOLD, retellingFeatures, type Said } from './same-fact.js';

/** Each round may bring in other sentences for those that it has found to be retellings. */
const ROUNDS = 3;
/** The leads of this many of the latest reports are judged even if they were passed over, lest a turn be missed. */
const REVIEWED_LEADS = 3;
/** What the earlier sentences entail this surely is no turn, however it looks. */
const ENTAILED = 0.9;
const SUREST = 1e-4;

/** Whether the earlier sentences entail the later, and whether it entails the first of them. */
export const pairsToJudge = (earlier: readonly Said[], later: Said): [premise: string, hypothesis: string][] => [
  [earlier.map(({ text }) => text).join(' '), later.text],
  [later.text, earlier[0].text],
];

export const verdictFeatures = (verdicts: readonly Verdict[]): number[] =>
  verdicts.flatMap(({ entails, contradicts }) => [entails, contradicts].map((chance) => Math.log(SUREST + chance)));

async function judgedChance(earlier: readonly Said[], later: Said, entailment: Entailment): Promise<number> {
  const verdicts: Verdict[] = [];
  for (const pair of pairsToJudge(earlier, later)) verdicts.push(await entailment(...pair));
  const [fact, ...facts] = [later, ...earlier].map((said) => datedFactOf(said, 'en'));
  const row = [...retellingFeatures(fact, facts, false), ...verdictFeatures(verdicts)];
  const chance = loadJudges().retoldEntailed(row);
  return verdicts[0].entails >= ENTAILED
    ? chance
    : keepingTurns({ retold: chance, isTurn: isTurn(fact, facts), hasNewSubject: false });
}

const saidOf = ({ quote, report }: Passage): Said => ({ text: quote, atMs: report.publishedMs });

/** The request, with the model's word on whether its likeliest sentences retell what was told, or each other. */
export async function reviewed(
  request: SelectionRequest,
  select: (request: SelectionRequest) => Selection,
  entailment: Entailment,
): Promise<SelectionRequest> {
  const { reports, isExcluded } = request;
  if (!isUpdate(request) && reports.length === 1) return request;
  const memory = memoryOf(request);
  const retoldChances = new Map<string, number>();
  const judge = async (passage: Passage, before: readonly Passage[]): Promise<void> => {
    const told = memory.closestTo(tokenize(passage.quote, 'en'));
    const chance = told.length > 0 ? await judgedChance(told, saidOf(passage), entailment) : 0;
    const others = before.filter(({ report }) => report !== passage.report).map(saidOf);
    const repeats =
      chance < RETOLD && others.length > 0 && (await judgedChance(others, saidOf(passage), entailment)) >= RETOLD;
    retoldChances.set(passage.quote, repeats ? 1 : chance);
  };
  const leads = (isUpdate(request) ? reports.slice(-REVIEWED_LEADS) : []).flatMap((report) =>
    report.sentences.slice(0, 1).map((quote) => ({ report, quote })),
  );
  for (const lead of leads) if (isEnglish(lead) && !isExcluded?.(lead)) await judge(lead, []);

  for (let round = 0; round < ROUNDS; round++) {
    const chosen = select({ ...request, retoldChances }).sentences.map(({ passages }) => passages[0]);
    const judgedBefore = retoldChances.size;
    for (const [i, passage] of chosen.entries())
      if (isEnglish(passage) && !retoldChances.has(passage.quote)) await judge(passage, chosen.slice(0, i));
    if (retoldChances.size === judgedBefore) break;
  }
  return { ...request, retoldChances };
}
