import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chooseHeadline } from '../../src/summarizing/headline.js';

const OVERVIEW = ['A passenger ferry struck the pier at Varrow harbour on Tuesday, police said.'];
const headlineOf = (titles: string[]) =>
  chooseHeadline(
    titles.map((title, i) => ({ id: `a${i}`, title, source: 'The Varrow Bugle' })),
    OVERVIEW,
    'en',
  ).text;

it.each([
  ['Ferry hits pier - Varrow Bugle', 'Ferry hits pier'],
  ['BREAKING: Ferry hits pier | Local | Tessel Post', 'Ferry hits pier'],
  ['Ferry hits pier - WVAR 9 News Varrow, Tessel News, Weather, Sports', 'Ferry hits pier'],
  ['CBS 99 - Ferry hits pier', 'Ferry hits pier'],
  [
    'Twelve hurt as morning ferry hits the pier of the port in Var',
    'Passenger ferry strikes pier at Varrow harbour, police say',
  ],
  ['Ferry hits pier - twelve hurt', 'Ferry hits pier - twelve hurt'],
])('tidies %j', (title, headline) => {
  expect(headlineOf([title])).toBe(headline);
});

it('prefers the title that says what happened', () => {
  expect(headlineOf(['Ferry strikes Varrow pier', 'Why did the ferry strike the Varrow pier?', 'A bad day'])).toBe(
    'Ferry strikes Varrow pier',
  );
});

it("takes the title of the lead's own article in a close call, but not one that says nothing", () => {
  const among = (own: string, articleId?: string) =>
    chooseHeadline(
      [
        { id: 'own', title: own },
        { id: 'other', title: 'Varrow harbour ferry firm is sold' },
      ],
      OVERVIEW,
      'en',
      { articleId },
    ).articleId;
  expect(among('Ferry rams Varrow pier in fog')).toBe('other');
  expect(among('Ferry rams Varrow pier in fog', 'own')).toBe('own');
  expect(among('A bad day', 'own')).toBe('other');
});

const untitled = (lead: string, language = 'en') => chooseHeadline([], [lead], language).text;

it.each([
  [OVERVIEW[0], 'Passenger ferry strikes pier at Varrow harbour, police say'],
  [
    'On Monday, the Tessel council approved a new tram line to the airport, ending a long dispute.',
    'Tessel council approves new tram line to airport',
  ],
  ['A man has been charged with smuggling, police said on Friday.', 'Man charged with smuggling, police say'],
  ['The mayor will meet the dock union on Friday, as talks stall.', 'Mayor to meet dock union on Friday'],
  [
    'Ann Lee, the mayor of Varrow, closed the ferry port after a storm hit the coast.',
    'Ann Lee closes ferry port after storm hit coast',
  ],
])('makes a headline of %j', (lead, headline) => {
  expect(untitled(lead)).toBe(headline);
});

it.each([
  ['The port will reopen to all ferries on Friday if divers find no damage to the pier.', /if divers/],
  ['The mayor took bribes from two shipping firms, according to a rival who lost to her.', /according to a rival/],
  ['Shares in Norvane rose above 90 euros after the report, but fell back within the hour.', /fell back/],
  ['The council did not approve the new tram line to the airport, leaving the plan in doubt.', /not approve/],
  ['A boy believed to have started the fire at Varrow school is in hospital, police said.', /believed/],
  ['Ann Lee won the Tessel marathon for Varrow in 2019, beating 4,000 runners.', /won/],
  ['A man detained in the search for Ann Lee, the mayor of Varrow, has been released.', /detained/],
])('keeps what %j rests on', (lead, kept) => {
  expect(untitled(lead)).toMatch(kept);
});

it('does not give a title that the summary repeats word for word', () => {
  const title =
    'The council has closed the port of Varrow, stranding hundreds of tourists on the outer islands for a week';
  expect(chooseHeadline([{ id: 'a', title }], [`${title}.`], 'en')).toEqual({
    text: 'Council closes port of Varrow',
    articleId: 'a',
  });
});

it('gives the sentence itself in another language', () => {
  expect(untitled('Der Hafen bleibt bis Freitag geschlossen.', 'de')).toBe('Der Hafen bleibt bis Freitag geschlossen');
});

it('gives a headline for any run of words', () => {
  const words =
    'The a mayor police Lee said told has was will closed charged that who on Monday after , , — ( ) “ ” . … according to'.split(
      ' ',
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { minLength: 3, maxLength: 16, size: 'max' }), (some) => {
      expect(untitled(`Police ${some.join(' ').replaceAll(' ,', ',')}`)).not.toBe('');
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
