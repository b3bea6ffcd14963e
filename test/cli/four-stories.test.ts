import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { parseLines, runCli } from '../support/cli.js';

const SAMPLE = fileURLToPath(new URL('../fixtures/four-stories.jsonl', import.meta.url));

describe('four short stories, with default settings', () => {
  it('counts a reprint once, follows the figures, and corrects a retraction but no respelling', async () => {
    const events = parseLines((await runCli(['run', SAMPLE, '--json'])).stdout);
    const assignments = events.filter(({ type }) => type === 'assignment');
    const of = (name: string, wanted: string) => {
      const { storyId } = assignments.find(({ articleId }) => articleId === `${name}-1`);
      return events.filter((event) => event.type === wanted && (event.storyId ?? event.id) === storyId);
    };
    const moves = (name: string) =>
      of(name, 'summary').flatMap(({ changes }) => changes.map(({ what, from, to }) => [what, from, to]));

    expect(new Set(assignments.map(({ articleId, storyId }) => `${articleId.split('-')[0]} ${storyId}`)).size).toBe(4);
    expect(new Set(assignments.map(({ storyId }) => storyId)).size).toBe(4);
    expect(assignments.filter(({ duplicateOf }) => duplicateOf)).toMatchObject([
      { articleId: 'ferry-2', duplicateOf: 'ferry-1' },
    ]);

    const ferry = of('ferry', 'summary');
    expect(ferry.map(({ kind }) => kind)).toEqual(['initial', 'update', 'correction', 'update']);
    expect(ferry[0].sources).toBe(2);
    expect(moves('ferry')).toEqual([['injured', 12, 17]]);
    expect(ferry[2]).toMatchObject({ corrects: [ferry[1].id], text: expect.stringContaining('arrested') });
    expect(ferry[3].disputes[0].readings.map(({ value }) => value)).toEqual([4e6, 2.5e6]);
    expect(ferry[3].text).toMatch(/^[^.]*faulty hydraulic valve/);
    const { headline, overview } = of('ferry', 'story').at(-1);
    expect(overview.text).toContain('17');
    expect(`${headline} ${overview.text}`).not.toMatch(/\b12\b|twelve|arrested/i);

    expect(moves('fire')).toEqual([
      ['evacuated', 300, 750],
      ['contained', 10, 80],
    ]);
    expect(of('tram', 'summary').map(({ kind }) => kind)).toEqual(['initial', 'update']);
    expect(of('tram', 'summary')[1].text).toMatch(/^Shopkeepers .* court/);
  });

  it('shows the move, the correction and the dispute in the briefing', async () => {
    const { stdout, code } = await runCli(['run', SAMPLE]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/injured 12 → 17.*Withdrawn by Varrow Herald.*Disputed/s);
  });
});
