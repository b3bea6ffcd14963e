import { describe, expect, it } from 'vitest';
import { loadSelector } from '../../../src/methods/methods.js';
import { selectionSettings } from '../../../src/schema/settings/selection.js';
import { loadConceptModel } from '../../../src/summarizing/ga/concept-model.js';
import { poolOf } from '../../../src/summarizing/ga/pool.js';
import { tableFor } from '../../../src/summarizing/ga/shortlist.js';
import { requestFor, summarizeArticles, toReports } from '../../../src/summarizing/summarize-articles.js';

const CRASH = 'A passenger ferry struck the pier at Varrow harbour in thick fog, injuring twelve people.';
const BODY = [
  'Harbour staff have suspended all sailings to the outer islands until divers inspect the damage.',
  'Fishing boats have begun carrying medicine and fresh food to the island of Skerry.',
  'Marram Lines has run ferries from Varrow harbour for more than thirty years.',
  'Engineers from Norhaven will begin to rebuild a boarding ramp in the autumn.',
];
const OTHER_BODY = [
  'Shops along the waterfront stayed shut while cranes moved steel beams.',
  'Hotels in Norhaven are putting up stranded tourists free of charge.',
  'Schools on Skerry have moved their lessons online for a fortnight.',
  'Insurers have sent assessors to photograph cars on the lower deck.',
];

const article = (sentences: string[], hour = 0, title = '') => ({
  id: `${hour}`,
  title,
  text: sentences.join('\n\n'),
  publishedAt: new Date(Date.UTC(2025, 5, 10, hour)).toISOString(),
});
const STORY = article([CRASH, ...BODY], 0, 'Ferry hits Varrow pier');
const sentencesOf = async (articles: (typeof STORY)[], known: (typeof STORY)[] = [], words = 100) =>
  (await summarizeArticles(articles, await loadSelector(selectionSettings.parse({ words })), { known })).sentences.map(
    ({ text }) => text,
  );
const textOf = async (...articles: (typeof STORY)[]) => (await sentencesOf(articles)).join(' ');

describe('the first sentence', () => {
  const HOOK = 'Nobody in a small coastal town expects lawyers and cameras to fill every cafe by breakfast.';

  it('of an update is the title, where no new sentence says what happened', async () => {
    const next = article([HOOK, ...OTHER_BODY], 30, 'Marram captain arrested over pier crash');
    expect((await sentencesOf([next], [STORY]))[0]).toMatch(/^Marram captain arrested over pier crash/);
  });

  it('of an update is no title that tells old news', async () => {
    const next = article([HOOK, ...OTHER_BODY], 30, 'Passenger ferry hits Varrow pier');
    const sentences = await sentencesOf([next], [STORY]);
    expect(sentences.join(' ')).not.toContain('hits Varrow pier');
  });

  it('keeps the clause that tells what its title does', async () => {
    const lead =
      'The Supreme Court of Tessel issued a ruling on the Varrow ferry monopoly, declaring the licence unlawful.';
    const [first] = await sentencesOf(
      [article([lead, ...BODY, ...OTHER_BODY], 0, 'Court declares ferry licence unlawful')],
      [],
      30,
    );
    expect(first).toBe(lead);
  });

  it('comes from the news report, not from the column beside it', async () => {
    const lead = 'Thick fog has made ferry passengers fear the pier at Varrow harbour.';
    const column = article([lead, ...OTHER_BODY], -1, 'Why Varrow ferry passengers fear fog');
    expect((await sentencesOf([column, STORY]))[0]).toBe(CRASH);
  });
});

describe('a fact is told once', () => {
  it('by two full reports whose leads have hardly a word in common', async () => {
    const lead = 'A morning crossing to Varrow turned into chaos and bruises for holidaymakers.';
    const text = await textOf(STORY, article([lead, ...OTHER_BODY], 2));
    expect([text.includes('struck the pier'), text.includes('chaos')].filter(Boolean)).toHaveLength(1);
  });

  it('by two short reports that agree on a detail', async () => {
    const text = await textOf(
      article([CRASH, 'Shortly after midnight, salvage tugs towed a burning barge clear of passenger ferry traffic.']),
      article([CRASH, 'Salvage tugs took a barge out of Varrow harbour shortly after midnight in thick fog.'], 24),
    );
    expect(text.match(/midnight/g)).toHaveLength(1);
  });

  it('by two teasers', async () => {
    const teasers = [
      article(['Mayor Ann Lee was discharged from hospital after experiencing symptoms of pneumonia.']),
      article(['Ann Lee has left hospital after a fortnight of treatment for pneumonia.'], 1),
    ];
    expect(await sentencesOf(teasers)).toHaveLength(1);
  });

  it.each(['The captain of the Varrow ferry was arrested.', 'Repairs to the Varrow pier will cost 4 million crowns.'])(
    'but a second teaser may add: %s',
    async (fact) => {
      expect(await sentencesOf([article([CRASH]), article([fact], 1)])).toEqual([CRASH, fact]);
    },
  );
});

it('an update keeps the facts of two short follow-ups that share their subject', async () => {
  const facts = [
    'Investigators have blamed a faulty hydraulic valve for the Varrow ferry crash.',
    'Tourists are cancelling hotel bookings because of the Varrow ferry crash.',
  ];
  const followUps = facts.map((fact, i) => article([fact], 30 + i));
  expect((await sentencesOf(followUps, [STORY])).toSorted()).toEqual(facts);
});

describe('a summary leaves out', () => {
  it('nothing of a short report that reads well', async () => {
    expect(await textOf(article([CRASH, BODY[1]]))).toBe(`${CRASH} ${BODY[1]}`);
  });

  it.each([
    ['a surname after another name', ['Who is Imre Sallow?', 'In Norhaven, Sallow demanded new radar masts.']],
    ['a speaker who was never named', ['What now?', 'New radar masts are "long overdue," Sallow wrote.']],
    ['an official who was never named', ['What now?', 'The Norhaven official demanded new radar masts.']],
    ['the middle of a long quotation', ['“Enough is enough.', BODY[1], 'Shame!”']],
    ['an embedded post', [`${BODY[1]} Shame! — Ann Lee (@annlee) June 10, 2025`, 'What now?']],
    ['a caption with no date', ['Rescue workers are seen on a quay in Norhaven.']],
    ['a caption with a participle', ['Rescuers carry an injured tourist along a quay in Norhaven on June 10, 2025.']],
    ['an invitation', ['Discover how tides have shaped life on Skerry.']],
  ])('%s', async (_, sentences) => {
    expect(await textOf(article([CRASH, ...sentences]))).toBe(CRASH);
  });

  it.each([
    ['a time stamp', ['Varrow ferry update 6/10/25 - 1:30 a.m.'], /update/],
    [
      'a phrase with no main verb',
      ['A bitter blow for Varrow harbour and all ferry crews that have struggled since spring.'],
      /bitter/,
    ],
  ])('of a full report %s', async (_, sentences, sign) => {
    expect(await textOf(article([CRASH, ...sentences, ...BODY.slice(0, 3)]))).not.toMatch(sign);
  });

  it.each([
    'The Tessel-based Society of Tugboat Captains and Lighthouse Keepers, which has long warned about...',
    'According to reports circulated in Varrow, some of the oldest Tessel-made ferries, which have been...',
  ])('the subject of a teaser that was cut before its verb: %s', async (cut) => {
    expect(await textOf(article([CRASH, cut]))).toBe(CRASH);
  });
});

it.each([
  ['I hope it never happens again," the mayor wrote.', '"I hope it never happens again," the mayor wrote.'],
  ['The mayor called it “a black day for our …', 'The mayor called it “a black day for our…”'],
])('a lone teaser gets the quotation mark that it lacks: %s', async (teaser, expected) => {
  expect(await textOf(article([teaser]))).toBe(expected);
});

describe('what tells no news', () => {
  it.each([
    'Crews inspect a passenger ferry at the pier in Varrow harbour.',
    'The passenger ferry is seen at the pier in Varrow harbour.',
    'Captain Ann Lee, who steered the passenger ferry to Varrow.',
  ])('does not open: %s', async (caption) => {
    expect((await sentencesOf([article([caption, CRASH, ...BODY])]))[0]).toBe(CRASH);
  });

  it.each([
    'Marram Lines did not immediately respond to a request for comment on the ferry and the pier.',
    'The owner of the passenger ferry could not be reached for comment.',
    'Due to ongoing repairs and public safety issues in the Varrow harbour area.',
  ])('does not follow: %s', async (filler) => {
    expect(await textOf(article([CRASH, filler]))).toBe(CRASH);
  });

  it('spares a lead in the present tense that tells its title', async () => {
    const lead = 'A new Tessel law bans passenger ferries from sailing in thick fog at Varrow harbour.';
    expect((await sentencesOf([article([lead, ...BODY], 0, 'Tessel law bans ferries from sailing in fog')]))[0]).toBe(
      lead,
    );
  });
});

describe('a lead that is hard to find', () => {
  it.each([
    'Scoop: ',
    'FacebookLikeShareTweetEmail ',
    'June 10, 2025, 11:37 a.m.: ',
    'The captain faces four years in prison if convicted ',
    'Ferry hits pier VARROW | Tue Jun 10, 2025 4:52 pm EDT VARROW (Reuters) - ',
    'The pier at Varrow last winter. Photograph: Ann Lee/AP ',
  ])('opens without what was run into it: %j', async (head) => {
    expect((await sentencesOf([article([head + CRASH, ...BODY])]))[0]).toBe(CRASH);
  });

  it('keeps a grade that looks like a new sentence', async () => {
    const lead = 'The captain of the Varrow ferry was charged with a class A felony on Monday.';
    expect((await sentencesOf([article([lead, ...BODY])]))[0]).toBe(lead);
  });

  it('is found far down by its title', async () => {
    const lead = 'A study by Tessel University found that radar faults cause most ferry collisions.';
    const late = article([...OTHER_BODY, ...BODY, lead], 0, 'Radar faults cause most ferry collisions, study finds');
    expect((await sentencesOf([late]))[0]).toBe(lead);
  });

  it('is read without the sentences that cannot win', () => {
    const request = requestFor(toReports([article([CRASH, ...BODY, ...OTHER_BODY], 0, STORY.title)]), {
      known: [],
      told: [],
      words: 100,
    });
    const read = new Set(poolOf(tableFor(request), loadConceptModel(undefined)).options.map(({ whole }) => whole.text));
    expect(read).toContain(CRASH);
    expect(read.size).toBeLessThan(6);
  });

  it("is not a full article's title, which the headline has shown", async () => {
    const title = 'Marram captain arrested over pier crash';
    expect(await textOf(article(OTHER_BODY.concat(BODY), 0, title))).not.toContain(title);
  });

  it('is the title, where the cap has no room for the lead and no headline is shown', async () => {
    const lead =
      'A passenger ferry carrying more than two hundred people struck the north pier at Varrow harbour in thick fog early on Tuesday and injured at least twelve of them, the coastguard said.';
    const title = 'Twelve hurt as ferry hits Varrow pier';
    const articles = [article([lead, ...BODY], 0, title)];
    expect((await sentencesOf(articles, [], 20))[0]).toContain(title);
    expect((await sentencesOf(articles, [], 40))[0]).toContain('A passenger ferry');
    const selector = await loadSelector(selectionSettings.parse({}));
    const headlined = selector.select(requestFor(toReports(articles), { known: [], told: [], words: 20 }));
    expect(headlined.sentences[0].text).not.toContain(title);
  });

  it('is the one that the other untitled items agree on', async () => {
    const items = [
      'The Tessel tax office disclosed the records of 4,000 people to the police on Monday, officials said.',
      'Dock workers at Varrow began a strike over pay.',
      'A strike by dock workers has closed Varrow harbour.',
      'Varrow dock workers are on strike, their union said.',
    ];
    expect((await sentencesOf(items.map((item, hour) => article([item], hour))))[0]).toContain('strike');
  });
});

it('a first summary stops well short of the cap, and says more under a longer one', async () => {
  const long = article([CRASH, ...BODY, ...OTHER_BODY], 0, STORY.title);
  const [usual, longer] = await Promise.all([100, 250].map((words) => sentencesOf([long], [], words)));
  expect(usual.length).toBeGreaterThan(1);
  expect(usual.join(' ').split(' ').length).toBeLessThan(80);
  expect(longer.length).toBeGreaterThan(usual.length);
});
