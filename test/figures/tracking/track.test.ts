import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeFigures } from '../../../src/figures/tracking/describe.js';
import { pastTest } from '../../../src/figures/tracking/outdated.js';
import { trackFigures } from '../../../src/figures/tracking/track.js';
import { withoutFormerValues, withoutOutdated } from '../../../src/summarizing/editing/former-values.js';
import { report } from '../../stages/summarize/newsroom.js';

const track = (...articles: [hour: number, text: string][]) =>
  articles.reduce((figures, [hour, text], i) => trackFigures(figures, report(`a${i}`, hour, text)), []);

const movesOf = (figures) =>
  describeFigures(figures)
    .filter(({ history }) => history.length > 1)
    .map(({ history }) => history.map(({ value }) => value).join('>'))
    .sort()
    .join(' ') || '-';

const EVENTS = readFileSync(new URL('growing-events.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'));

const FILLER = ['site', 'hull', 'pier', 'ramp', 'quay', 'logs']
  .map((thing) => `Engineers examined the ${thing} all day. `)
  .join('');

describe('tracking figures', () => {
  it.each(EVENTS)('%s', (line) => {
    const [moves, ...texts] = line.split(' | ');
    // The first article is of a Monday.
    expect(movesOf(track(...texts.map((text, day): [number, string] => [24 * (day - 1), text])))).toBe(moves);
  });

  it('names a sum by what it is of', () => {
    const figures = track([0, 'The tunnel has a budget of €200 million.'], [24, 'Its budget rose to €310 million.']);
    expect(describeFigures(figures).map(({ what }) => what)).toEqual(['budget']);
  });

  it('asks more of a figure from deep in a long article', () => {
    const first = 'A bus overturned near the dam, injuring 12 people.';
    expect(movesOf(track([0, first], [24, `${FILLER}Twenty people were injured. ${FILLER}`]))).toBe('-');
    expect(movesOf(track([0, first], [24, `${FILLER}The number of injured rose to 20. ${FILLER}`]))).toBe('12>20');
  });

  const shown = (title: string, ...texts: string[]) =>
    describeFigures(
      texts.reduce(
        (figures, text, i) => trackFigures(figures, report(`a${i}`, 24 * i, `${text} ${FILLER}`, { title })),
        [],
      ),
    ).map(({ what, value }) => `${value} ${what}`);

  it.each([
    'The mayor signed a bill to aid shops hit by the epidemic that has killed more than 900 people.',
    'Hotels reopened on Monday as the death toll from the virus passed 900.',
    'The council met on Monday. The virus has killed 900 people.',
    'The council met on Monday. Floods killed 900 people in Norland.',
  ])('shows a figure beside the main statement only under a title about it: %s', (text) => {
    expect(shown('Varrow looks ahead', text)).toEqual([]);
    expect(shown('Deaths mount', text)).toEqual(['900 dead']);
  });

  it.each([
    'A ferry struck the pier at Varrow. Twelve people were injured.',
    'A ferry struck the pier at Varrow, injuring 12 people.',
  ])('shows the toll of the event that the lead reports: %s', (text) => {
    expect(shown('Ferry hits pier', text)).toEqual(['12 injured']);
  });

  it('starts no change from a value that was only given in passing', () => {
    const passing = report('a', 0, `The council met on Monday. Floods killed 12 people. ${FILLER}`, {
      title: 'Varrow looks ahead',
    });
    const toll = report('b', 24, 'The death toll from the floods rose to 150 on Tuesday.', { title: 'Toll rises' });
    const [dead] = describeFigures([passing, toll].reduce((figures, each) => trackFigures(figures, each), []));
    expect(dead.history.map(({ value }) => value)).toEqual([150]);
  });

  it('shows no move of a toll that is only recalled in other news', () => {
    const texts = [900, 1000].map((toll) => `${FILLER}The death toll has risen to ${toll}.`);
    expect(shown('Senate passes aid plan', ...texts)).toEqual([]);
    expect(shown('Death toll passes 900', ...texts)).toEqual(['1000 dead']);
  });

  it.each([
    'The governor said that the death toll could likely top 9,000.',
    'Officials fear that 300 people have died.',
    'The storms left nearly two-dozen dead.',
    'Vandals burn 5G towers',
    'During the Norland War, 40,317 soldiers died in a fight for global justice.',
  ])('shows no figure for: %s', (text) => {
    expect(shown('Death toll in doubt', text)).toEqual([]);
  });

  it('moves no sum that one report gives among many figures', () => {
    const things = 'ships buses trains cars boats planes trams lorries tractors cranes vans bicycles'.split(' ');
    const crowd = things.map((thing, i): [number, string] => [0, `The yard has ${20 + 7 * i} ${thing}.`]);
    const costs: [number, string][] = [
      [1, 'The repairs will cost $4 million.'],
      [24, 'The repairs will now cost $6 million.'],
    ];
    expect([movesOf(track(...costs)), movesOf(track(...crowd, ...costs))]).toEqual(['4000000>6000000', '-']);
  });

  it('takes no heading for a place', () => {
    const [figure] = track([
      0,
      'At least 2 dead, several injured in Varrow shooting Photos Police in Varrow are investigating.',
    ]);
    expect([undefined, 'Varrow']).toContain(figure.scope);
  });

  it('asks more of a figure that comes months later', () => {
    const first = 'A market bomb killed 12 people.';
    expect(movesOf(track([0, first], [2000, 'Gunmen killed 30 people.']))).toBe('-');
  });

  it('takes nothing from a vaguer report of a count that may fall', () => {
    expect(movesOf(track([0, '247 people are missing.'], [9, 'More than 200 people are missing.']))).toBe('-');
  });

  it('keeps lesser tolls out of the whole story, even when it cannot tell them as moves', () => {
    const [early, late] = ['The hurricane killed 32 people in Varrow.', 'Floods have killed 7,000 people in Norland.'];
    const figures = track([0, early], [120, late]);
    expect(movesOf(figures)).toBe('-');
    expect(describeFigures(figures).map(({ value }) => value)).toEqual([7000]);
    const texts = [early, 'The death toll stood at 231.', late, 'Two rescuers were killed.'];
    expect(texts.map(pastTest(figures))).toEqual([true, true, false, false]);
  });
});

describe('former values', () => {
  it.each([
    ['The number of injured rose from 12 to 17.', 'The number of injured rose to 17.'],
    ['Police said 17 people were injured, up from 12 on Monday.', 'Police said 17 people were injured.'],
    ['Some 300 people were evacuated from 12 streets.', 'Some 300 people were evacuated from 12 streets.'],
  ])('are cut from: %s', (text, cut) => {
    expect(withoutFormerValues(text)).toBe(cut);
  });

  it.each([
    ['A ferry hit the pier, injuring 12 people, police said.', 'A ferry hit the pier, police said.'],
    ['A storm swept the coast and injured 12 people.', 'A storm swept the coast.'],
    ['Twelve people were injured when a ferry hit the pier.', 'A ferry hit the pier.'],
    ['The crash killed four people and injured 12.', 'The crash killed four people.'],
    ['A bus overturned, injuring 12 people and killing four.', 'A bus overturned, killing four.'],
    ['Four people died and 12 were injured in the crash.', 'Four people died in the crash.'],
    ['Twelve people were injured and four were killed.', 'Four were killed.'],
    ['Twelve people were injured after a night of storms.', undefined],
  ])('leave the rest of: %s', (sentence, rest) => {
    expect(withoutOutdated(sentence, (text) => /12|twelve/i.test(text))).toBe(rest);
  });
});
