import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { startBackend } from '../../src/rewriting/backend.js';
import { loadRewriter } from '../../src/rewriting/load-rewriter.js';
import { readModel } from '../../src/rewriting/network/model-files.js';
import { createNetwork } from '../../src/rewriting/network/network.js';
import { Parameters } from '../../src/rewriting/network/parameters.js';
import { search } from '../../src/rewriting/network/search.js';
import { indexSymbols, paddedLength, toSource } from '../../src/rewriting/network/vocabulary.js';
import { tokenize } from '../../src/rewriting/tokens.js';
import { loadTrainedModel } from '../../src/rewriting/trained-drafter.js';
import { packageFile } from '../../src/schema/package-files.js';
import { rewritingSettings, STYLES } from '../../src/schema/settings/rewriting.js';
import { splitSentences } from '../../src/text/sentences.js';
import { parseLines } from '../support/cli.js';

const FOLDER = packageFile('models/rewriter');
const SENTENCES: string[] = parseLines(readFileSync(packageFile('test/fixtures/four-stories.jsonl'), 'utf8')).flatMap(
  ({ text = '' }) => splitSentences(text, 'en'),
);

const draftsOf = async (style, sentences: string[]) =>
  (await loadTrainedModel(FOLDER, rewritingSettings.parse({}))).drafter(style, 3).draft(sentences);

beforeAll(() => startBackend('wasm'));

test.each([
  [
    'careful',
    'Mayor Ilse Varga told reporters on Monday that she has resigned.',
    'Mayor Ilse Varga said on Monday that she has resigned.',
  ],
  ['careful', 'The ferry will not sail if the wind rises.', 'The ferry will not sail if the wind rises.'],
  [
    'tight',
    'Norvik Steel will close its Tessel mill on Monday, after losing money there for years.',
    'Norvik Steel will close its Tessel mill.',
  ],
])('in the %s style, "%s" gives "%s"', async (rewriteStyle, source, text) => {
  const rewriter = await loadRewriter({ backend: 'wasm', rewriteStyle });
  expect(await rewriter?.rewrite([source])).toMatchObject([{ text }]);
});

test('a sentence gets the very same probabilities alone as in a batch', async () => {
  const { design, vocabulary, weights } = await readModel(FOLDER);
  const network = await createNetwork(design, vocabulary, new Parameters(weights));
  const idOf = indexSymbols(vocabulary);
  const goals = SENTENCES.map(tokenize)
    .filter(({ length }) => paddedLength(length + 2) === 24)
    .slice(0, 9)
    .map((tokens) => ({
      style: 'tight' as const,
      source: toSource(
        tokens,
        tokens.map(({ word }) => idOf(word)),
      ),
    }));
  const together = await search(network, goals, { beam: 2 });
  expect(together).toHaveLength(9);
  for (const [source, goal] of goals.entries()) {
    const [alone] = await search(network, [goal], { beam: 2 });
    expect(alone.map((hypothesis) => ({ ...hypothesis, source }))).toEqual(together[source]);
  }
});

test.each(STYLES)(
  'no %s draft holds a placeholder, or a capitalized word or number that its source lacks',
  async (style) => {
    const odd = fc.constantFrom(
      '“',
      '"',
      '(',
      ')',
      ',',
      '—',
      'Žofia',
      '東京',
      '4.5%',
      '😀',
      'said',
      'the',
      'U.S.',
      "didn't",
    );
    const jumbles = fc.sample(fc.array(odd, { maxLength: 20 }), 30).map((words) => words.join(' '));
    const sources = [...SENTENCES.slice(0, 40), ...jumbles];
    const drafts = await draftsOf(style, sources);
    expect(drafts.flat().length).toBeGreaterThan(sources.length);
    for (const [index, source] of sources.entries()) {
      for (const draft of drafts[index] ?? []) {
        expect(draft).not.toMatch(/<\w+>|##|\.[nv]\.\d/);
        const names = draft.match(/(?<= )[\p{Lu}\d][\p{L}\d]*/gu) ?? [];
        expect(
          names.filter((name) => !source.includes(name) && name !== 'An'),
          draft,
        ).toEqual([]);
      }
    }
  },
);

// The binding is optional, and is tested where it is installed.
test('the native back end drafts what wasm drafts', async ({ skip }) => {
  const expected = await draftsOf('tight', SENTENCES.slice(0, 40));
  await startBackend('tensorflow').catch((error) => skip(error.message));
  expect(await draftsOf('tight', SENTENCES.slice(0, 40))).toEqual(expected);
});
