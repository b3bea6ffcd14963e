import { clutterCuts, connectiveCuts } from '../faithfulness/allowed/phrases.js';
import { NO_SHORTER } from '../faithfulness/compression.js';
import { applyEdits, type Edit, plainQuote } from '../faithfulness/edit.js';
import { editorsOptions, plainEdits } from '../faithfulness/gate.js';
import { type Attempt, MODEL_FAILED, type Rewrite, type Weigher } from './rewriter.js';

/** A quote, and edits that the gate allows for it. */
export interface Options {
  quote: string;
  edits: Edit[];
}

/** The model's log-odds for each edit, or undefined if it failed. It is asked only about quotes that have any. */
export async function oddsOf(options: readonly Options[], weigh: Weigher): Promise<(number[] | undefined)[]> {
  const asked = options.filter(({ edits }) => edits.length > 0);
  const odds = await weigh(
    asked.map(({ quote, edits }) => ({ source: quote, wordings: edits.map((edit) => applyEdits(quote, [edit])) })),
  );
  let next = 0;
  return options.map(({ edits }) => (edits.length > 0 ? odds[next++] : []));
}

/** Sentences with only such edits as the gate allows, as in a summary. */
export async function carefulRewrites(
  sources: readonly string[],
  weigh: Weigher,
  passOver: (source: string) => Attempt | undefined,
): Promise<Rewrite[]> {
  const options = sources.map((source) => {
    const [quote, refusal] = [plainQuote(source), passOver(source)?.refusal];
    return { quote, refusal, edits: refusal ? [] : editorsOptions(quote) };
  });
  const allOdds = await oddsOf(options, weigh);
  return options.map(({ quote, edits, refusal }, at) => {
    const odds = allOdds[at];
    if (refusal || !odds) return { text: sources[at], rewritten: false, refusal: refusal ?? MODEL_FAILED };
    const best = Math.max(0, ...odds);
    const made = [
      ...edits.filter((_, i) => odds[i] === best),
      ...[connectiveCuts, clutterCuts, plainEdits].flatMap((find) => find(quote)),
    ];
    return made.length > 0
      ? { text: applyEdits(quote, made), rewritten: true }
      : { text: sources[at], rewritten: false, refusal: NO_SHORTER };
  });
}
