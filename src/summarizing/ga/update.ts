// What of a pool is news to the reader of an update.
import { PERIODS } from '../../english/lexicon/word-classes.js';
import type { Report } from '../../schema/story-changes.js';
import { holdsStem, isCapitalizedWithin, type Token } from '../../text/terms.js';
import type { Candidate } from '../selection/candidates.js';
import { contentOf, coverageOf, factOf, likenessIn, termsOfTokens } from '../selection/fact.js';
import { loadJudges } from '../selection/judges.js';
import type { Importance } from '../selection/main-news.js';
import { isBrief, isTeaser, type Memory, memoryOf } from '../selection/novelty.js';
import { titleTokensOf } from '../selection/report-tokens.js';
import { keepingTurns, NEXT_DAY_MS, RETOLD, TURN_RETOLD } from '../selection/same-fact.js';
import type { ConceptTable } from './concept-table.js';
import { type NewsRow, newsRows, OPENING } from './news-features.js';
import type { Option } from './pool.js';

/** Whatever the networks say, a lead with a turn is this likely to be worth an update. So is a later day's short item that is surely new. */
const TURN_OPENS = 0.4;

export class Update {
  readonly #memory: Memory;
  /** For each report, the greatest chance that one of its opening sentences is a retelling. */
  readonly #retellers = new Map<Report, number>();

  constructor(private readonly table: ConceptTable) {
    this.#memory = memoryOf(table.request);
  }

  /** Sets each option's chance of being a retelling, and its importance to this reader. */
  judge(options: readonly Option[]): void {
    const free = options.filter(({ isRequired }) => !isRequired);
    const judged = new Map(
      [...newsRows(this.table, free, this.#memory)].map(([whole, row]) => [whole, this.#judged(whole, row)]),
    );
    for (const option of free) {
      const { belongs, opens } = option;
      Object.assign(option, { leads: opens }, judged.get(option.whole) ?? { retold: 1 });
      const {
        position,
        passage: { report },
      } = option.whole;
      // Where a figure makes the update, the rest of its teaser goes with it.
      if (isTeaser(report) && free.length < options.length) option.belongs = Math.max(option.belongs, belongs);
      if (position < OPENING) this.#retellers.set(report, Math.max(option.retold, this.#retellers.get(report) ?? 0));
    }
  }

  #judged({ passage, position, text, tokens }: Candidate, { row, isTurn }: NewsRow): Importance & { retold: number } {
    const judges = loadJudges();
    const [opens, belongs, retold] = [judges.opens(row), judges.belongs(row), 1 - judges.untold(row)];
    // An entailment model's word on a retelling is final.
    const reviewed = this.table.request.retoldChances?.get(passage.quote) ?? 0;
    if (reviewed >= RETOLD) return { opens, belongs, retold: reviewed };
    // A feature's hook is new, and says nothing: it has no act, name or number, and no word of the story or of its title.
    const isTied = (token: Token): boolean =>
      token.isNumber ||
      isCapitalizedWithin(tokens, token) ||
      this.#memory.holds(token) ||
      holdsStem(titleTokensOf(passage.report), token.hash);
    const tellsAct = (): boolean =>
      factOf(text, passage.report.language).acts.some(({ isMain, term }) => isMain && !PERIODS.has(term.lower));
    if (!contentOf(tokens).some(isTied) && !tellsAct()) return { opens: 0, belongs, retold };
    const isLaterDay = passage.report.publishedMs - this.#memory.latestMs >= NEXT_DAY_MS;
    const isFreshBrief = isLaterDay && position === 0 && isBrief(passage.report) && retold <= TURN_RETOLD;
    return isTurn || isFreshBrief
      ? { opens: Math.max(opens, TURN_OPENS), belongs, retold: Math.min(retold, TURN_RETOLD) }
      : { opens, belongs, retold };
  }

  /** Outlets word their titles freely, so one is news only where its text is no retelling. */
  titleRetold({ passage: { report, quote }, tokens }: Candidate): number {
    if (Math.max(this.#retellers.get(report) ?? 0, this.table.request.retoldChances?.get(quote) ?? 0) >= RETOLD)
      return 1;
    // One that names nothing of the story is a play on words.
    if (!contentOf(tokens).some((token) => this.#memory.holds(token))) return 1;
    const compared = this.#memory.compare({ text: quote, tokens, atMs: report.publishedMs });
    // A title's verb is often missed, so its words must be known too.
    const told = compared.closest.flatMap(({ fact }) => fact.terms);
    const share = coverageOf(termsOfTokens(tokens, report.language), (term) => likenessIn(told, term));
    return Math.min(keepingTurns(compared), share ** 2);
  }
}
