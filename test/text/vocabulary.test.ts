import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { parseLines } from '../support/cli.js';

const sample = parseLines(readFileSync('examples/news.jsonl', 'utf8'));

/** A full vocabulary drops words, and makes new tokens when it meets them again. */
async function wordsWhere({ sharesTokens }) {
  vi.resetModules();
  const { Vocabulary } = await import('../../src/text/vocabulary.js');
  const { tokensAt } = Vocabulary.prototype;
  if (!sharesTokens)
    Vocabulary.prototype.tokensAt = function (...args) {
      return tokensAt.apply(this, args).map((token) => ({ ...token }));
    };
  const { contentOf } = await import('../../src/summarizing/selection/fact.js');
  const { toClaim } = await import('../../src/summarizing/support/find-support.js');
  const { tokenize } = await import('../../src/text/terms.js');
  return sample.map(({ text = '' }) => [contentOf(tokenize(text, 'en')), toClaim(text, 'en').terms]);
}

it('gives the same words and claims whether or not a word keeps its token', async () => {
  expect(await wordsWhere({ sharesTokens: false })).toEqual(await wordsWhere({ sharesTokens: true }));
});
