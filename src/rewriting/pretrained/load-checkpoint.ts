import { z } from 'zod';
import { isAbbreviation } from '../../text/abbreviations.js';
import { splitSentences } from '../../text/sentences.js';
import { batchesOf } from '../network/search.js';
import type { Drafter } from '../rewriter.js';
import { bartConfigSchema, readBart } from './bart.js';
import { openCheckpoint } from './checkpoint.js';
import { generate } from './generate.js';
import { readT5, t5ConfigSchema } from './t5.js';

const configSchema = z.discriminatedUnion('model_type', [t5ConfigSchema, bartConfigSchema]);

const BATCH_SIZE = 8;
/** A sentence's padding depends on its own length alone, so its neighbours cannot change even its rounding. */
const PADDING_STEP = 16;
const [SENTENCE_PIECES, SUMMARY_PIECES] = [256, 512];
const LOWER_CASE_START = /([\p{L}\p{N}.]*)\. \p{Ll}/gu;
const WORD = /[\p{L}\p{N}]+/gu;

/** T5 learned to summarize in lower case, with a space before each full stop. BART closes “ with ’. */
function tidy(draft: string, source: string): string {
  const words: string[] = source.match(WORD) ?? [];
  const written = new Map(words.map((word) => [word.toLowerCase(), word]));
  // The source's first word has its capital for its place, unless it opens a name.
  if (/^(?:An?|The|\p{L}+(?= \p{Ll}))\b/u.test(source)) written.delete(words[0].toLowerCase());
  return draft
    .replace(WORD, (word) => (words.includes(word) ? word : (written.get(word) ?? word)))
    .replace(/(“[^“”‘]*)’(?!\p{L})/gu, (found, quoted) => (source.includes(`${quoted}”`) ? `${quoted}”` : found))
    .replace(/ (?=[.,;:!?](?: |$))/g, '')
    .replace(/\p{L}/u, (letter, index) => (index < 2 ? letter.toUpperCase() : letter));
}

/** Drafts sentences and whole summaries, unchecked, with a T5 or BART model by hub name or folder. A back end must have been started. */
export async function loadCheckpoint(nameOrFolder: string): Promise<Required<Omit<Drafter, 'weigh'>>> {
  const checkpoint = await openCheckpoint(nameOrFolder, configSchema);
  const { config, tokenizer } = checkpoint;
  const model = config.model_type === 't5' ? readT5({ ...checkpoint, config }) : readBart({ ...checkpoint, config });

  function sentencesOf(ids: number[], source: string): string[] {
    // BART sometimes opens with a stray full stop.
    const text: string = tokenizer.decode(ids, { skip_special_tokens: true }).replace(/^[\s.]+/, '');
    const markStart = (found: string, word: string): string =>
      [word, word.replace(/^./, (letter) => letter.toUpperCase())].some((form) => isAbbreviation(form, '', 'en'))
        ? found
        : `${word}.\n${found.at(-1)}`;
    const lines = text.replace(LOWER_CASE_START, markStart).split('\n');
    return lines.flatMap((line) => splitSentences(line, 'en')).map((sentence) => tidy(sentence, source));
  }

  /** The sentences that the model makes of each text, up to `most`. One that it left unfinished is dropped. */
  async function summarize(texts: readonly string[], mostPieces: number, most: number): Promise<string[][]> {
    const sources = texts.map((text) => tokenizer.encode(model.prompt + text).ids);
    const results = texts.map((): string[] => []);
    const positionsOf = (index: number): number => Math.ceil(sources[index].length / PADDING_STEP) * PADDING_STEP;
    const fitting = [...sources.keys()].filter(
      (index) => sources[index].length > 0 && positionsOf(index) <= mostPieces,
    );
    const isEnough = (ids: number[]): boolean => most < Infinity && sentencesOf(ids, '').length > most;
    for (const batch of batchesOf(fitting, positionsOf, BATCH_SIZE)) {
      const rows = batch.map((index) => sources[index]);
      const outputs = await generate(model, rows, positionsOf(batch[0]), isEnough);
      for (const [row, index] of batch.entries()) {
        const sentences = sentencesOf(outputs[row], texts[index]);
        results[index] = outputs[row].at(-1) === model.endId ? sentences.slice(0, most) : sentences.slice(0, -1);
      }
    }
    return results;
  }

  return {
    // Summarizers were trained to write several sentences. Given one, they invent the rest, so the first is enough.
    draft: (sentences) => summarize(sentences, SENTENCE_PIECES, 1),
    async write(briefs) {
      const texts = briefs.map(({ passages }) => passages.join(' '));
      const summaries = await summarize(texts, SUMMARY_PIECES, Infinity);
      return summaries.map((sentences) => [...new Set(sentences)].map((text) => ({ text, cites: [] })));
    },
  };
}
