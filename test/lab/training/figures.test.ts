import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decodeClassifier, feature } from '../../../src/articles/judgements/classifier.js';
import { candidatesIn } from '../../../src/figures/finding/candidates.js';
import { statementClues } from '../../../src/figures/judges/mention-clues.js';
import { sentenceKey } from '../../../src/lab/training/judgements/examples.js';
import { runCli, temporaryFolder, toLines } from '../../support/cli.js';

const REAL = 'The gale injured 40 people at sea.';
const input = toLines([{ id: 'a', title: 'Gale strikes', text: REAL, language: 'en' }]);

function examplesWith(events: string): string {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'events.txt'), events);
  writeFileSync(join(folder, 'mentions.labels'), `${sentenceKey('a', REAL)} ${REAL.indexOf('40')} wrong\n`.repeat(20));
  writeFileSync(join(folder, 'quantities.labels'), '');
  return folder;
}

it('`train figures` learns from invented events and from labels on real numbers', async () => {
  const event = '= A fire killed [12] people.\n= The toll rose to [15].\n- A fire killed [80] people in 1974.\n\n';
  const [examples, out] = [examplesWith(event.repeat(20)), temporaryFolder()];
  const { code } = await runCli(['train', 'figures', '-', '--examples', examples, '--out', out], { input });
  expect([code, readdirSync(out).length]).toEqual([0, 4]);
  const judge = decodeClassifier(readFileSync(join(out, 'stated.bin')));
  const isStated = (text: string) => judge(statementClues(candidatesIn(text)[0]).map(feature))[0] > 0.5;
  expect(['A fire killed 30 people.', 'A fire killed 30 people in 1990.', REAL].map(isStated)).toEqual([
    true,
    false,
    false,
  ]);
});

it('`train figures` names a line that marks no number', async () => {
  const examples = examplesWith('= A fire killed 12 people.\n');
  const { code, stderr } = await runCli(['train', 'figures', '-', '--examples', examples, '--out', temporaryFolder()], {
    input,
  });
  expect(code).not.toBe(0);
  expect(stderr).toContain('A fire killed 12 people.');
});
