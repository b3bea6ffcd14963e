import { describe, expect, it } from 'vitest';
import { compose } from '../../../src/summarizing/compose.js';
import { partsAgain } from '../../../src/summarizing/editing/names.js';
import { restated, withNeededEdits } from '../../../src/summarizing/editing/needed-edits.js';
import { passageCandidate } from '../../../src/summarizing/selection/candidates.js';
import { toSelection } from '../../../src/summarizing/selection/extractive.js';

const DAY_MS = 86_400_000;
/** A Tuesday. */
const NOON = Date.parse('2025-06-10T12:00:00Z');
const reportOf = (sentences, rest = {}) => ({
  id: 'a',
  title: '',
  language: 'en',
  publishedMs: NOON,
  sentences,
  ...rest,
});

describe('times', () => {
  it.each([
    [0, 'Yesterday, the council closed the pool.', 'On Monday, the council closed the pool.'],
    [0, 'Ann Roe, the mayor, today closed the pool.', 'Ann Roe, the mayor, on Tuesday closed the pool.'],
    [0, 'The pool will close tomorrow.', 'The pool will close on Wednesday.'],
    [0, 'The council closed the pool on Monday.', 'The council closed the pool on Monday.'],
    [1, 'The council closed the pool on Monday.', 'The council closed the pool on June 9.'],
    [
      1,
      'Police said Monday night that the road was shut.',
      'Police said on the night of June 9 that the road was shut.',
    ],
    [1, 'The board chose Tuesday as the deadline.', 'The board chose June 10 as the deadline.'],
    [1, 'The council closed the pool last week.', 'The council closed the pool last week.'],
    [7, 'The council closed the pool last week.', 'The council closed the pool in the week of June 2.'],
    [30, 'Prices have risen since last month.', 'Prices have risen since May.'],
    [365, 'The pool closed on Monday after a leak.', 'The pool closed on June 9, 2025, after a leak.'],
    [0, 'Like the protests today, the movement forced change.', 'Like the protests today, the movement forced change.'],
    [0, 'While the street burned, today there are shops.', 'While the street burned, today there are shops.'],
    [1, 'Roe won on Super Tuesday.', 'Roe won on Super Tuesday.'],
    [1, 'The pool closed on Monday, June 9.', 'The pool closed on Monday, June 9.'],
    [1, 'The council postponed the vote until Friday.', 'The council postponed the vote until Friday.'],
    [1, '"We met on Monday," Roe said.', '"We met on Monday," Roe said.'],
  ])('%i days on: %s', (days, quote, expected) => {
    expect(withNeededEdits({ report: reportOf([quote]), quote }, NOON + days * DAY_MS)).toBe(expected);
  });

  it('does not guess the day of a "today" written when the world disagrees on it', () => {
    const quote = 'The council closed the pool today.';
    const report = reportOf([quote], { publishedMs: Date.parse('2025-06-10T02:00:00Z') });
    expect(withNeededEdits({ report, quote }, NOON + DAY_MS)).toBe('The council closed the pool.');
  });

  it('dates a published sentence anew, and keeps its label', () => {
    const evidence = [{ articleId: 'a', source: 'Post', quote: 'But the council erred yesterday.' }];
    const sentence = { kind: 'opinion', at: new Date(NOON).toISOString(), evidence };
    expect(
      restated({ ...sentence, text: 'Opinion from Post: The council erred on Monday.' }, 'en', NOON + DAY_MS).text,
    ).toBe('Opinion from Post: The council erred on June 9.');
  });
});

/** The network's log-odds are the same for every edit. */
async function summaryOf(report, places, words = 100, { odds = 3, told = [] } = {}) {
  const select = (request) =>
    toSelection(
      request,
      places.map((place) => passageCandidate({ report, quote: report.sentences[place] }, request)),
    );
  const request = { reports: [report], known: [], told, words, atMs: NOON, seed: 1 };
  const weigh = async (choices) => choices.map(({ wordings }) => wordings.map(() => odds));
  const [{ sentences }] = await compose([request], { select }, { weigh });
  return sentences;
}
const textsOf = async (...args) => (await summaryOf(...args)).map(({ text }) => text);

describe('names', () => {
  const report = reportOf([
    'Defense Secretary Ann Roe visited the naval base in Varrow to inspect two frigates, which are being refitted.',
    'Roe said that the work was late.',
    'She added that the yard would be fined.',
    'Defense Secretary Ann Roe will return in the autumn.',
  ]);

  it('are whole at their first mention, with the passage that gave them as evidence', async () => {
    const [{ text, evidence, rewritten }] = await summaryOf(report, [2]);
    expect([text, rewritten]).toEqual(['Defense Secretary Ann Roe added that the yard would be fined.', true]);
    expect(evidence.map(({ quote }) => report.sentences.indexOf(quote))).toEqual([2, 1, 0]);
  });

  it('are short later, and a pronoun stays next to its owner', async () => {
    expect(await textsOf(report, [1, 2, 3])).toEqual([
      'Defense Secretary Ann Roe said that the work was late.',
      'She added that the yard would be fined.',
      'Roe will return in the autumn.',
    ]);
    expect((await textsOf(report, [0, 2]))[1]).toBe('Roe added that the yard would be fined.');
  });

  it('stay as written when two people bear them, or when there is no room', async () => {
    const two = reportOf([...report.sentences, 'Governor Tom Roe was not there.']);
    expect(await textsOf(two, [1])).toEqual([report.sentences[1]]);
    expect(await textsOf(report, [1], 8)).toEqual([report.sentences[1]]);
  });

  it('join two short sentences with one subject', async () => {
    const short = reportOf(['Mayor Ann Roe won the seat.', 'She took office in May.']);
    expect(await textsOf(short, [0, 1])).toEqual(['Mayor Ann Roe won the seat and took office in May.']);
  });
});

it("a column's sentences stand under one label, unless a day in one may have to become a date", async () => {
  const sentences = ['The closure is vandalism.', 'The council should think again.', 'It erred on Monday.'];
  const column = reportOf(sentences, { kind: 'opinion', source: 'Post (Online)' });
  expect(await summaryOf(column, [0, 1, 2])).toMatchObject([
    {
      text: 'Opinion from Post: The closure is vandalism. The council should think again.',
      kind: 'opinion',
      evidence: [{ quote: sentences[0] }, { quote: sentences[1] }],
    },
    { text: 'Post adds: It erred on Monday.', kind: 'opinion' },
  ]);
});

describe('an aside', () => {
  const [MAIN, ASIDE] = [
    'The harbour board voted to close the swimming baths in Varrow for good',
    ', which were opened by the Victorian philanthropist Orsk',
  ];
  const report = (rest = {}, ...more) =>
    reportOf([`The harbour board voted to sell its old sea baths${ASIDE} near the lighthouse.`, ...more], rest);
  const isCut = async (...args) => !(await textsOf(...args))[0].includes('philanthropist');

  const told = [{ text: `${MAIN}${ASIDE} near the lighthouse.`, atMs: NOON }];

  it('goes only if the reader has been told it, and the network does not object', async () => {
    expect(await isCut(report(), [0], 100, { odds: 9 })).toBe(false);
    expect(await isCut(report(), [0], 100, { odds: 0, told })).toBe(true);
    expect(await isCut(report(), [0], 100, { odds: -9, told })).toBe(false);
  });

  it('stays if it holds the news of the title, or what the summary goes on to speak of', async () => {
    expect(await isCut(report({ title: 'Victorian philanthropist’s baths sold' }), [0], 100, { odds: 0, told })).toBe(
      false,
    );
    expect(await isCut(report({}, 'The lighthouse will stay open.'), [0, 1], 100, { odds: 9, told })).toBe(false);
  });
});

describe('a long sentence', () => {
  const QUIT = 'on Tuesday withdrew from the race for the chair of the harbour board in Varrow';
  const WHY = 'that the campaign had become far too hard on a young family with three small children';
  const editedOf = async (sentence) => (await textsOf(reportOf([sentence, 'Roe did not answer calls.']), [0]))[0];

  it.each([
    [`Mayor Ann Roe ${QUIT}, saying ${WHY}.`, `Mayor Ann Roe ${QUIT}. Roe said ${WHY}.`],
    [
      `A judge ${QUIT}, blaming the press and writing ${WHY}.`,
      `A judge ${QUIT}. The judge blamed the press and wrote ${WHY}.`,
    ],
    [
      `Roe ${QUIT}; two other members are still in the race for the post, which falls vacant at the end of this year.`,
      `Roe ${QUIT}. Two other members are still in the race for the post, which falls vacant at the end of this year.`,
    ],
  ])('is split: %s', async (sentence, expected) => {
    expect(await editedOf(sentence)).toBe(expected);
  });

  it.each([
    `Roe ${QUIT}, saying ${WHY}, aides said.`,
    `Aides said that Roe ${QUIT}, saying ${WHY}.`,
    `Aides said that Roe ${QUIT}, but two other members are still in the race for the post.`,
    `Roe ${QUIT}, setting up a contest between the last two members who remain on the board.`,
    `Roe on Tuesday attacked the chair of the harbour board, who resigned, saying ${WHY}.`,
    `Mayor Kim Ha Min ${QUIT}, saying ${WHY}.`,
  ])('stays whole where a part would lose its speaker, hedge or subject: %s', async (sentence) => {
    expect(await editedOf(sentence)).toBe(sentence);
  });
});

describe('a summary', () => {
  it('spells an acronym out from its article, once', async () => {
    const report = reportOf(['The Harbour Safety Board met.', 'The HSB fined the yard.', 'The yard will sue the HSB.']);
    const sentences = await summaryOf(report, [1, 2]);
    expect(sentences.map(({ text }) => text)).toEqual([
      'The Harbour Safety Board (HSB) fined the yard.',
      report.sentences[2],
    ]);
    expect(sentences[0].evidence[1].quote).toBe(report.sentences[0]);
  });

  it('gives a title, a day and idle letters no more often than needed', async () => {
    const report = reportOf([
      'President Ann Roe sacked the Harbour Safety Board (HSB) on Monday.',
      'Ms. Roe said on Monday that the board had failed.',
    ]);
    expect(await textsOf(report, [0, 1])).toEqual([
      'President Ann Roe sacked the Harbour Safety Board on Monday.',
      'Roe said that the board had failed.',
    ]);
  });

  it('keeps a title that tells two people apart', async () => {
    const report = reportOf(['Governor Ann Roe opened the bridge.', 'Mr. Roe stayed at home.', 'Tom Roe is a farmer.']);
    expect((await textsOf(report, [0, 1]))[1]).toBe('Mr. Roe stayed at home.');
  });

  it('drops every "Mr." of a sentence or none', async () => {
    const report = reportOf(['Governor Ann Roe opened the bridge.', 'Ms. Roe thanked Mr. Lee.']);
    expect((await textsOf(report, [0, 1]))[1]).toBe('Ms. Roe thanked Mr. Lee.');
  });

  it('rests on no passages that would not part again where they are joined', () => {
    expect(partsAgain(['Roe quits. What comes next', 'Mayor Ann Roe has quit.'])).toBe(false);
    expect(partsAgain(['Roe quits.', 'Mayor Ann Roe has quit.'])).toBe(true);
  });

  it('takes a name from further down, but no outlet for a person', async () => {
    const later = reportOf(['Roe has sacked the board.', 'The decision was defended by President Ann Roe.']);
    expect(await textsOf(later, [0])).toEqual(['President Ann Roe has sacked the board.']);
    const outlet = reportOf(['A quake struck Tessel, Varrow, at dawn.', 'Radio Varrow reported that two were hurt.']);
    expect(await textsOf(outlet, [0])).toEqual([outlet.sentences[0]]);
  });
});

it('a "But" stays only after the sentence that it turns against', async () => {
  const report = reportOf([
    'The group says it obeys the rules.',
    'The fair opens in May.',
    'But the hall closed in April.',
  ]);
  expect((await textsOf(report, [1, 2]))[1]).toBe('But the hall closed in April.');
  expect((await textsOf(report, [0, 2]))[1]).toBe('The hall closed in April.');
});

it('a title stays where it is not the one that the reader met', async () => {
  const report = reportOf(['Vice President Ann Roe would take over.', 'President Roe would then run again.']);
  expect(await textsOf(report, [0, 1])).toEqual(report.sentences);
});
