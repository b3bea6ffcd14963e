import type { Report } from '../../schema/story-changes.js';
import { findNumbers } from '../../text/numbers.js';
import type { Passage } from '../selection/method.js';
import { tokensOf } from '../selection/report-tokens.js';
import type { Claim } from './find-support.js';

export interface Wanted {
  claim: Claim;
  /** The passage that it was made from. */
  quote: string;
  /** Articles that do not count, as the claim already rests on them. */
  cited: readonly string[];
}

/** Of copies of a claim's own passage, and again of other passages. */
const MOST_BACKERS = 6;
/** The share of a claim's words that a passage must have. */
const LEAST_SHARED = 0.65;

/** For each word, the claims that hold it. */
function indexOf(wanted: readonly Wanted[]): Map<number, number[]> {
  const index = new Map<number, number[]>();
  for (const [i, { claim }] of wanted.entries()) {
    for (const { hash } of claim.terms) {
      const holders = index.get(hash);
      if (holders) holders.push(i);
      else index.set(hash, [i]);
    }
  }
  return index;
}

/** For each claim that a report may support, its passage with most of the claim's words. */
function nearestPassages(
  report: Report,
  wanted: readonly Wanted[],
  index: Map<number, number[]>,
): Map<number, { quote: string; shared: number }> {
  const { title, sentences } = tokensOf(report);
  const nearest = new Map<number, { quote: string; shared: number }>();
  const counts = new Uint16Array(wanted.length);
  for (const [position, tokens] of [...sentences, title].entries()) {
    const quote = report.sentences[position] ?? report.title;
    counts.fill(0);
    const counted: number[] = [];
    for (const { hash } of tokens) {
      const holders = index.get(hash);
      if (!holders || counted.includes(hash)) continue;
      counted.push(hash);
      for (const i of holders) {
        const shared = ++counts[i];
        if (shared >= LEAST_SHARED * wanted[i].claim.terms.length && shared > (nearest.get(i)?.shared ?? 0))
          nearest.set(i, { quote, shared });
      }
    }
  }
  return nearest;
}

/**
 * For each claim, passages of other reports that may say the same, going by their words and numbers alone. Few are
 * ever needed, so whether one really does is judged only then.
 */
export function likelyBackers(wanted: readonly Wanted[], reports: readonly Report[]): Passage[][] {
  const [copies, others] = [wanted.map((): Passage[] => []), wanted.map((): Passage[] => [])];
  const index = indexOf(wanted);
  for (const report of reports) {
    if (wanted.every(({ cited }) => cited.includes(report.id))) continue;
    const numbersIn = new Map<string, number[]>();
    const hasNumber = (quote: string, value: number): boolean => {
      const numbers = numbersIn.get(quote) ?? findNumbers(quote).map((number) => number.value);
      numbersIn.set(quote, numbers);
      return numbers.includes(value);
    };
    for (const [i, { quote }] of nearestPassages(report, wanted, index)) {
      const { claim, cited, quote: original } = wanted[i];
      if (cited.includes(report.id)) continue;
      if (report.sentences.includes(original)) {
        if (copies[i].length < MOST_BACKERS) copies[i].push({ report, quote: original });
      } else if (others[i].length < MOST_BACKERS && claim.numbers.every((value) => hasNumber(quote, value))) {
        others[i].push({ report, quote });
      }
    }
  }
  return copies.map((passages, i) => [...passages, ...others[i]]);
}
