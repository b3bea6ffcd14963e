import { expect, test } from 'vitest';
import { packageFile } from '../../src/schema/package-files.js';
import { parseLines, runCli } from '../support/cli.js';

test('with default settings, the sample does all that its README says', async () => {
  const events = parseLines((await runCli(['run', packageFile('examples/news.jsonl'), '--json'])).stdout);
  const assignments = events.filter(({ type }) => type === 'assignment');
  const stories = [...new Set(assignments.map(({ storyId }) => storyId))];
  const of = (type: string) =>
    stories.map((id) => events.filter((event) => event.type === type && (event.storyId ?? event.id) === id));
  const moves = (summaries) =>
    summaries.flatMap(({ changes }) => changes.map(({ what, from, to }) => [what, from, to]));

  expect(of('assignment').map((story) => story.map(({ articleId }) => articleId).join(' '))).toEqual([
    'ferry-1 ferry-2 ferry-3 ferry-4 ferry-5 column-1 ferry-6 ferry-7 ferry-8',
    'fire-1 fire-2 fire-3',
    'mayor-1 mayor-2',
    'boat-1',
  ]);
  expect(assignments.filter(({ duplicateOf }) => duplicateOf)).toMatchObject([
    { articleId: 'ferry-2', duplicateOf: 'ferry-1' },
  ]);

  const [ferry, fire, mayor, boat] = of('summary');
  expect(ferry.map(({ kind }) => kind)).toEqual(['initial', 'update', 'correction', 'update']);
  expect(moves(ferry)).toEqual([['injured', 12, 17]]);
  expect(ferry[2]).toMatchObject({ corrects: [ferry[1].id], text: expect.stringContaining('arrested') });
  expect(JSON.stringify(ferry.map(({ sentences }) => sentences))).not.toMatch(/column-1|ferry-6/);
  expect(of('story')[0].at(-1).overview.text).not.toMatch(/arrested/);

  expect(moves(fire)).toContainEqual(['evacuated', 300, 750]);
  expect(mayor).toMatchObject([
    { kind: 'initial', text: expect.stringContaining('denied') },
    { kind: 'update', text: expect.stringContaining('admitted') },
  ]);
  expect(boat[0].text).toContain('14th-century cargo boat');
  expect([ferry, fire, mayor, boat].flatMap((story) => story.map(({ text }) => text)).join(' ')).not.toMatch(
    /subscribe|sign up|Photo:|READ MORE|Reporting by|newsdesk|Isles Wire\)|…/i,
  );
});
