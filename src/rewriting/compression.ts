import { NO_SHORTER, refusalOf } from '../faithfulness/compression.js';
import { verifyEntailed } from '../faithfulness/entailed.js';
import { isWholeSentence } from '../faithfulness/whole-sentence.js';
import type { Entailment } from './entailment.js';
import { withReservationBack, withSpeakerBack } from './mending.js';
import type { Attempt, Rewrite } from './rewriter.js';
import { tokenize } from './tokens.js';

// What becomes of a model's drafts of one sentence.

export interface CompressionCheck {
  /** False for a headline. */
  mustBeSentence: boolean;
  entailment?: Entailment;
}

const refused = (source: string, refusal: string): Rewrite => ({ text: source, rewritten: false, refusal });

async function checked(source: string, draft: string, check: CompressionCheck): Promise<string | undefined> {
  return refusalOf(source, draft, check.mustBeSentence, await verifyEntailed(source, draft, {}, check.entailment));
}

/** How many of the best drafts are mended. */
const MENDED_DRAFTS = 3;

const wordsOf = (text: string): Set<string> => new Set(tokenize(text).map(({ word }) => word));

/** The texts by what they share with the model's drafts, of which the first count most. */
function nearestFirst(texts: readonly string[], drafts: readonly string[]): string[] {
  const targets = drafts.map(wordsOf);
  const nearness = (own: Set<string>): number =>
    targets.reduce((sum, target, rank) => {
      const shared = [...own].filter((word) => target.has(word)).length;
      return sum + shared / (own.size + target.size) / (rank + 1);
    }, 0);
  const scored = [...new Set(texts)].map((text) => ({ text, score: nearness(wordsOf(text)) }));
  return scored.sort((a, b) => b.score - a.score).map(({ text }) => text);
}

/** The best draft if it passes, or else the nearest to it that does, mended or not. Failing that, the source. */
export async function compression(source: string, attempt: Attempt, check: CompressionCheck): Promise<Rewrite> {
  const [best, ...others] = attempt.texts;
  if (best === undefined) return refused(source, attempt.refusal ?? 'no-draft');
  const refusal = await checked(source, best, check);
  if (!refusal) return { text: best, rewritten: true };
  // The model likes the sentence as it is better than the drafts that follow.
  if (refusal === NO_SHORTER) return refused(source, refusal);
  const mended = (check.mustBeSentence ? attempt.texts.slice(0, MENDED_DRAFTS) : [])
    .filter((text) => isWholeSentence(text, source))
    .flatMap((text) => [...withSpeakerBack(source, text), ...withReservationBack(source, text)]);
  for (const text of nearestFirst([...others, ...mended], attempt.texts))
    if (!(await checked(source, text, check))) return { text, rewritten: true };
  return refused(source, refusal);
}
