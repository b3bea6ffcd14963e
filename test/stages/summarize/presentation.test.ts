import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../src/schema/duration.js';
import { rankOf } from '../../../src/view/rank.js';
import { ARREST, added, at, CRASH, INQUIRY, newsroom, report } from './newsroom.js';

const iso = (hour: number) => new Date(at(hour)).toISOString();

describe('the overview and the headline', () => {
  const STROKE = 'The film director Samuel Okafor suffered a stroke on the set of his new picture.';
  const CONDITION = 'Okafor is in a critical but stable condition in hospital.';
  const DEATH = 'Samuel Okafor died in hospital at the age of 81, his daughter said.';
  const articles = (hour: number) => [
    report('a', 0, `${STROKE} ${CONDITION}`, { title: 'Okafor in critical condition after stroke' }),
    report('b', hour, DEATH, { title: 'Samuel Okafor dies at 81' }),
  ];

  it.each([48, 5])('say what happened and where it stands %i hours later, with dates', async (hour) => {
    const room = await newsroom();
    for (const article of articles(hour)) await room.add(article);
    const { headline, overview } = room.story();
    expect(headline).toBe('Samuel Okafor dies at 81');
    expect(overview.sentences).toMatchObject([
      { text: STROKE, at: iso(0) },
      { text: DEATH, at: iso(hour) },
    ]);
  });

  it('open with the restatement of a first sentence whose figure has moved', async () => {
    const room = await newsroom();
    const flood = (injured: number) =>
      `The flood at the Tessel foundry in Varrow has injured ${injured} people, the Varrow police said.`;
    const details = [
      'Inspectors sealed the Tessel foundry and took away its maintenance records, the mayor Ana Holm said.',
      'Engineers led by Piet Larsen found a corroded valve in the cellar of the Tessel foundry.',
      'A court in Varrow ordered an independent inquiry, to be led by the retired judge Mira Dahl.',
    ];
    for (const [i, injured] of [7, 15, 19].entries()) {
      const title = `Varrow flood at Tessel foundry injures ${injured}`;
      await room.add(report(`a${i}`, 20 * i, `${flood(injured)} ${details[i]}`, { title }));
      const texts = room.story().overview.sentences.map(({ text }) => text);
      expect(texts[0]).toContain(`has injured ${injured} people`);
      expect(texts.filter((text) => text.includes('injured'))).toHaveLength(1);
    }
  });

  it('leave out what was overtaken within one edition', async () => {
    const room = await newsroom();
    await room.add(...articles(5));
    const { headline, overview } = room.story();
    expect(`${headline} ${overview.text}`).not.toContain('critical');
    expect(overview.text).toContain(DEATH);
  });

  it('come from reports before columns, and a story of columns alone says so', async () => {
    const room = await newsroom();
    const column = (id: string, hour: number, text: string) =>
      report(id, hour, text, { kind: 'opinion', title: 'Sack the ferry bosses' });
    await room.add(column('a', 0, 'The ferry company has run its boats into the ground for years.'));
    expect(room.story().kind).toBe('opinion');
    await room.add(report('b', 2, CRASH, { title: 'Ferry hits Varrow pier' }));
    await room.add(column('c', 30, 'The transport minister betrayed the islands when she sold the harbour.'));
    expect(room.story()).toMatchObject({ headline: 'Ferry hits Varrow pier' });
    expect(room.story().kind).toBeUndefined();
    expect(room.story().overview.sentences.map(({ evidence }) => evidence[0].articleId)).toEqual(['b']);
  });

  it('take a new toll for the old in another language', async () => {
    const room = await newsroom();
    const german = (id: string, hour: number, title: string, text: string) =>
      report(id, hour, text, { title, language: 'de' });
    await room.add(
      german(
        'a',
        0,
        'Zwölf Tote bei Zugunglück',
        'Bei einem Zugunglück nahe Lindach sind zwölf Menschen ums Leben gekommen.',
      ),
    );
    await room.add(
      german(
        'b',
        5,
        'Zahl der Toten steigt',
        'Nach dem Zugunglück nahe Lindach ist die Zahl der Toten auf 17 gestiegen.',
      ),
    );
    const { headline, overview, figures } = room.story();
    expect(`${headline} ${overview.text}`).not.toMatch(/zwölf/i);
    expect(figures).toMatchObject([{ what: 'dead', value: 17 }]);
  });

  it('keep to one language on a desk with several', async () => {
    const room = await newsroom();
    const german = (id: string, hour: number, text: string) =>
      report(id, hour, text, { title: 'Fähre rammt Mole in Varrow', language: 'de' });
    await room.add(
      report('a', 0, CRASH),
      german('b', 0, 'Eine Fähre hat am Dienstag die Mole im Hafen von Varrow gerammt.'),
    );
    expect(await room.add(german('c', 5, 'Die Polizei hat den Kapitän der Fähre festgenommen.'))).toEqual([]);
    expect(JSON.stringify([room.ofType('summary'), room.story()])).not.toContain('Fähre');
    expect(room.story().sources).toBe(3);
  });

  it('open with a detail of the event when its lead is nothing but an old figure', async () => {
    const room = await newsroom();
    const began = 'The wildfire began in dry heather beside the reservoir road.';
    const first = `A wildfire on Kelder Moor has forced the evacuation of 300 people. ${began}`;
    await room.add(report('a', 0, first, { title: 'Wildfire on Kelder Moor' }));
    await room.add(report('b', 24, 'The number of people evacuated from the Kelder Moor wildfire has risen to 750.'));
    await room.add(report('c', 48, 'Heavy rain put out the Kelder Moor wildfire, the fire service said.'));
    expect(room.story().overview.text).toMatch(/^The wildfire began.*750.*put out/);
  });

  it('give a live blog’s latest toll, and not the one below it', async () => {
    const room = await newsroom();
    await room.add(
      report('a', 0, `The number of injured has risen to 17. ${ARREST} The ferry struck the pier, injuring 12 people.`),
    );
    expect(room.story().overview.text).toMatch(/^(?!.*12).*17/);
  });

  it('take nothing from a misfiled article', async () => {
    const room = await newsroom();
    await room.add(report('a', 0, CRASH));
    const doubtful = { reason: { kind: 'similar', score: 0.6, sharedTerms: [] } };
    expect(
      await room.edition(
        added(report('b', 3, 'The central bank raised interest rates on Tuesday to curb inflation.'), doubtful),
      ),
    ).toEqual([]);
    expect(room.story().overview.text).not.toContain('bank');
    expect(
      await room.edition(
        added(report('c', 5, 'Police arrested the captain of the ferry that struck the Varrow pier.'), doubtful),
      ),
    ).toHaveLength(1);
  });
});

describe('a long story', () => {
  const DAYS = [
    'The Varrow ferry crash closed the harbour to all shipping.',
    'Police arrested the captain over the Varrow ferry crash.',
    'Investigators blamed a faulty valve for the Varrow ferry crash.',
    'The transport minister resigned after a report on the Varrow ferry crash.',
    'A court fined the operator of the Varrow ferry and withdrew its licence.',
  ];

  it('gets a lasting title and milestones, which follow a retraction', async () => {
    const room = await newsroom();
    for (const [day, text] of DAYS.entries()) {
      await room.add(report(`a${day}`, 48 * day, text));
      expect(room.story().title).toBe(day < 3 ? undefined : 'Varrow ferry crash');
    }
    expect(room.story().milestones).toMatchObject(
      DAYS.map((text, day) => ({ text, at: iso(48 * day), version: day + 1 })),
    );
    await room.retract('a1');
    expect(room.story().milestones.map(({ text }) => text)).toEqual(DAYS.toSpliced(1, 1));
  });
});

describe('ranking', () => {
  async function storyOf(...articles) {
    const room = await newsroom();
    for (const article of articles) await room.add(article);
    return room.story();
  }
  const covered = (count: number, hour: number) =>
    Array.from({ length: count }, (_, i) => report(`a${i}`, hour, CRASH));

  it('weighs sources over the period that is asked for', async () => {
    const [big, fresh] = [await storyOf(...covered(6, 0)), await storyOf(...covered(2, 120))];
    expect(rankOf(fresh)).toBeGreaterThan(rankOf(big));
    expect(rankOf(big, 7 * DAY_MS)).toBeGreaterThan(rankOf(fresh, 7 * DAY_MS));
  });

  it('lets neither one late article nor a column lead', async () => {
    const revived = await storyOf(...covered(6, 0), report('late', 240, INQUIRY));
    const column = await storyOf(report('c', 250, INQUIRY, { kind: 'opinion' }));
    const news = await storyOf(...covered(2, 230));
    expect(rankOf(news)).toBeGreaterThan(Math.max(rankOf(revived), rankOf(column)));
  });
});

it("an overview opens with no quotation that a turn has given the lie to, and takes no retelling's hook", async () => {
  const room = await newsroom();
  const denial =
    'Mayor Ann Roe denied on Tuesday that a builder had paid for her holiday. "I paid for my own holiday, as I have every year of my life," Roe said.';
  await room.add(report('a', 0, denial, { title: 'Mayor denies builder paid for holiday' }));
  await room.add(report('b', 48, 'Mayor Ann Roe admitted on Thursday that a builder had paid for her holiday.'));
  await room.add(report('c', 72, `It has been a week that few will forget. ${denial}`));
  expect(room.story().overview.text).toMatch(/^Mayor Ann Roe admitted [^.]*\.$/);
});
