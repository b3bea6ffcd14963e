import { isOpinion } from '../articles/judgements/opinion.js';
import { opinionLabel } from '../faithfulness/opinion-label.js';
import { oddsOf } from '../rewriting/careful.js';
import { MODEL_FAILED, type Rewrite, type Rewriter, UNCHANGED, type Writer } from '../rewriting/rewriter.js';
import type { Evidence, Sentence } from '../schema/events.js';
import { withFields } from '../schema/with-fields.js';
import { baseLanguage } from '../text/terms.js';
import { lengthInWords } from '../text/words.js';
import { chooseEdits } from './editing/choose-edits.js';
import { optionsOf } from './editing/options.js';
import { type Polished, polished } from './editing/polish.js';
import { briefFor, withProse } from './editing/prose.js';
import type { Passage, Selection, SelectionRequest, Selector } from './selection/method.js';

export interface Composition {
  /** Within the request's word cap, in reading order. Empty for an update with nothing new. */
  sentences: Sentence[];
  /** The passages behind each sentence. */
  passages: Passage[][];
  fitness?: number;
  /** The outcome for each published sentence that went to the rewriter. */
  rewrites: Rewrite[];
}

export function evidenceOf({ report, quote }: Passage): Evidence {
  return { articleId: report.id, source: report.source, url: report.url, quote };
}

function toSentences(wordings: readonly Polished[], words: number): Sentence[] {
  let room = wordings.reduce((left, { text }) => left - lengthInWords(text), words);
  return wordings.map(({ text, passages, rewritten }, at) => {
    const [{ report }] = passages;
    const previous = wordings[at - 1]?.passages[0];
    const goesOn = previous?.report === report && isOpinion(previous);
    const kind = isOpinion(passages[0]) ? 'opinion' : 'news';
    const label = kind === 'opinion' ? opinionLabel(baseLanguage(report.language), report.source, goesOn) : '';
    // Selection leaves room for the label, unless the cap is too small for any sentence.
    const shown = lengthInWords(label) <= room ? label : '';
    room -= lengthInWords(shown);
    const date = new Date(report.publishedMs).toISOString();
    return { text: shown + text, rewritten, kind, at: date, evidence: passages.map(evidenceOf) };
  });
}

function toComposition(
  wordings: readonly Polished[],
  { words }: SelectionRequest,
  fitness: number | undefined,
  rewrites: Rewrite[] = [],
): Composition {
  return {
    sentences: toSentences(wordings, words),
    passages: wordings.map(({ passages }) => passages),
    fitness,
    rewrites,
  };
}

/** The network sees only the sentences that it can improve. */
async function edited(
  requests: readonly SelectionRequest[],
  selections: readonly Selection[],
  { weigh }: Rewriter,
): Promise<Composition[]> {
  const options = selections.map(({ sentences }, i) => optionsOf(sentences, requests[i]));
  const allOdds = await oddsOf(options.flat(), weigh);
  return selections.map(({ sentences, fitness }, i) => {
    const odds = allOdds.splice(0, sentences.length);
    const chosen = chooseEdits(sentences, options[i], odds, requests[i]);
    const rewrites = sentences.flatMap(({ text }, at): Rewrite[] => {
      const refusal = !odds[at] ? MODEL_FAILED : chosen[at].length === 0 ? UNCHANGED : undefined;
      return odds[at]?.length === 0 ? [] : [{ text, rewritten: !refusal, refusal }];
    });
    return toComposition(polished(sentences, requests[i], chosen), requests[i], fitness, rewrites);
  });
}

/** A large model is given each edited summary whole. */
async function retold(
  requests: readonly SelectionRequest[],
  selections: readonly Selection[],
  write: Writer,
  entailment: Rewriter['entailment'],
): Promise<Composition[]> {
  const summaries = selections.map(({ sentences }, i) => polished(sentences, requests[i]));
  const briefs = summaries.map((summary, i) => briefFor(summary, requests[i]));
  const sent = briefs.filter((brief) => brief !== undefined);
  const written = await write(sent);
  const compositions: Composition[] = [];
  for (const [i, brief] of briefs.entries()) {
    const prose = brief && written[sent.indexOf(brief)];
    const { sentences, rewrites } = await withProse(summaries[i], prose, requests[i], entailment);
    compositions.push(toComposition(sentences, requests[i], selections[i].fitness, rewrites));
  }
  return compositions;
}

/** Selects once, and then edits: a summary for each request. The requests share one call of the rewriter. */
export async function compose(
  requests: readonly SelectionRequest[],
  { select, review }: Selector,
  rewriter?: Rewriter,
): Promise<Composition[]> {
  const selections: Selection[] = [];
  for (const given of requests) {
    const request = withFields(given, { restoresNames: rewriter !== undefined });
    selections.push(select(review ? await review(request) : request));
  }
  if (rewriter?.write) return retold(requests, selections, rewriter.write, rewriter.entailment);
  if (rewriter) return edited(requests, selections, rewriter);
  return selections.map(({ sentences, fitness }, i) =>
    toComposition(
      sentences.map((sentence) => withFields(sentence, { rewritten: false })),
      requests[i],
      fitness,
    ),
  );
}
