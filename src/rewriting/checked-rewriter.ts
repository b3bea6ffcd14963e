import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../schema/duration.js';
import { messageOf } from '../schema/errors.js';
import { LONGEST_TIMER_MS } from '../schema/retry.js';
import { detectLanguage } from '../text/language.js';
import { carefulRewrites } from './careful.js';
import type { ChosenModel } from './choose-model.js';
import { compression } from './compression.js';
import type { Entailment } from './entailment.js';
import {
  type Attempt,
  type Drafter,
  type Drafts,
  MODEL_FAILED,
  type Rewriter,
  type Weigher,
  type Writer,
} from './rewriter.js';

export interface Safeguards {
  /** For each sentence or summary of a batch. */
  timeoutMs: number;
  warn(message: string): void;
  entailment?: Entailment;
  /** How long a model that failed is left alone, so that each story does not wait for it again. */
  pauseMs?: number;
  memoSize?: number;
}

/** No sentence is this long. */
const MAX_CHARACTERS = 1_000;

function passOver(source: string): Attempt | undefined {
  if (source.length > MAX_CHARACTERS) return { texts: [], refusal: 'too-long' };
  return detectLanguage(source) === 'en' ? undefined : { texts: [], refusal: 'not-english' };
}

const toAttempt = (drafts: Drafts): Attempt =>
  drafts === undefined ? { texts: [], refusal: MODEL_FAILED } : { texts: [drafts].flat() };

async function within<T>(timeoutMs: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_, reject) => {
    const expire = (): void => reject(new Error(`it gave no answer in ${timeoutMs} ms`));
    timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS));
  });
  return Promise.race([work, expiry]).finally(() => clearTimeout(timer));
}

/** Puts a model behind the check. Whatever goes wrong, a sentence comes back as it was. */
export function checkedRewriter(model: ChosenModel, safeguards: Safeguards): Rewriter {
  const { timeoutMs, warn, entailment, pauseMs = MINUTE_MS, memoSize = 20_000 } = safeguards;
  const memo = new LRUCache<string, Promise<Attempt>>({ max: memoSize });
  let pausedUntilMs = 0;

  async function guarded<T>(count: number, work: (drafter: Drafter) => Promise<T[]>): Promise<T[]> {
    if (performance.now() < pausedUntilMs) return [];
    try {
      const results = work(await model.open());
      return await (model.keepsTime ? results : within(timeoutMs * count, results));
    } catch (error) {
      pausedUntilMs = performance.now() + pauseMs;
      warn(`Publishing extracts, for ${model.description} failed: ${messageOf(error)}`);
      return [];
    }
  }

  /** A result for each item. Batches run one after another. */
  function inBatches<Item, T>(
    items: readonly Item[],
    work: (drafter: Drafter, batch: Item[]) => Promise<T[]>,
  ): Promise<T | undefined>[] {
    const results: Promise<T | undefined>[] = [];
    let previous: Promise<T[]> = Promise.resolve([]);
    for (let start = 0; start < items.length; start += model.batchSize) {
      const batch = items.slice(start, start + model.batchSize);
      previous = previous.then(() => guarded(batch.length, (drafter) => work(drafter, batch)));
      for (const index of batch.keys()) results.push(previous.then((all) => all[index]));
    }
    return results;
  }

  async function draft(sentences: readonly string[]): Promise<Attempt[]> {
    const attempts = new Map(sentences.map((source) => [source, memo.get(source) ?? passOver(source)]));
    // Sentences of like length pad each other least.
    const unseen = [...attempts.keys()].filter((source) => !attempts.get(source)).sort((a, b) => a.length - b.length);
    for (const [index, drafts] of inBatches(unseen, (drafter, batch) => drafter.draft(batch)).entries()) {
      const attempt = drafts.then((made) => {
        // A failure is not remembered: the model may be back for the next edition.
        if (made === undefined) memo.delete(unseen[index]);
        return toAttempt(made);
      });
      attempts.set(unseen[index], attempt);
      memo.set(unseen[index], attempt);
    }
    return Promise.all(sentences.map((source) => attempts.get(source) as Attempt | Promise<Attempt>));
  }

  const weigh: Weigher = (choices) =>
    Promise.all(inBatches(choices, async (drafter, batch) => (await drafter.weigh?.(batch)) ?? []));

  const write: Writer = (briefs) =>
    Promise.all(inBatches(briefs, async (drafter, batch) => (await drafter.write?.(batch)) ?? []));

  return {
    description: model.description,
    weigh,
    async rewrite(sentences) {
      if (model.style === 'careful') return carefulRewrites(sentences, weigh, passOver);
      const attempts = await draft(sentences);
      const check = { mustBeSentence: model.style !== 'headline', entailment };
      const rewrites = [];
      for (const [at, attempt] of attempts.entries()) rewrites.push(await compression(sentences[at], attempt, check));
      return rewrites;
    },
    write: model.writesSummaries ? write : undefined,
    entailment,
  };
}
