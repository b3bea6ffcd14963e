import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isOpinion } from '../../src/articles/judgements/opinion.js';
import { isRefuted } from '../../src/articles/judgements/refuted.js';
import { toReport } from '../../src/articles/report.js';

const LEAD = 'A storm closed the port of Varrow on Tuesday.';
const reportOf = (text: string, language = 'en') => toReport({ id: 'a', title: 'Storm shuts port', text, language }, 0);

describe("a report's sentences", () => {
  it.each([
    'VARROW (AP) — ',
    'VARROW, Tessel/NORHAVEN (Reuters) - ',
    'Varrow caves, Tessel (CNN) ',
    'Porto de Varrow (CNN) ',
    'CLOSE ',
    'Los Varros (Tessel), Feb 11 (EFE).- ',
    'EL VARRO, Tessel – ',
    'Varrow — ',
    'Varrow, June 10, 2025 — Tessel Morning Post — ',
    'VARROW >> ',
    '(Varrow, TX) – ',
    'TPLUS MEMBER ARTICLE ',
    'Why it matters: ',
    'UPDATE (June 10, 3:03 p.m.): ',
    'By ANN LEE, Associated Press VARROW, Tex. (AP) _ ',
    'Varrow, Tessel.- ',
    'BREAKING: ',
    'By Ann Lee ',
    'By Ann Lee and Imre Sallow, CNN - ',
    'Tue 10 June 2025: ',
    'June 10, 2025.- ',
    'Reading Time: 3 minutes ',
    'What you need to know',
    'Gales Shut Busiest Port in Tessel VARROW, Tessel – ',
    'Update 5 p.m. ET: ',
    'Gales hit the coast Tuesday 10 June 2025 08.15 BST ',
    'Ann Lee\n\nTessel Post Network\n\n',
    'Storm shuts port\n\n',
    'CLOSE Gales hit the coast. Boats lie idle in Varrow. Tessel Video\n\n',
    'Tuesday, June 10, 2025\n\n',
    'Waves break over the pier. Boats lie idle. (AP Photo/Ann Lee)\n\n',
  ])('begin after %j', (prefix) => {
    expect(reportOf(prefix + LEAD).sentences).toEqual([LEAD]);
  });

  it.each([
    ['en', 'Become a member today and get every story we publish for £3 a month.'],
    ['en', 'This coverage is brought to you by Meridian Savings.'],
    ['en', 'Petra Olund is a reporter who covers shipping for the Post.'],
    ['en', 'Mayor Ola Dunn speaks during a news conference at City Hall, Tuesday, June 10, 2025.'],
    ['de', 'Abonnieren Sie jetzt und lesen Sie alle Artikel ohne Werbung.'],
    ['es', 'Usamos cookies para mejorar tu experiencia en nuestra web.'],
    ['ru', 'Оформите подписку, чтобы читать наши материалы без рекламы.'],
    ['zh', '立即订阅即可阅读全部文章。'],
    ['ar', 'اشترك الآن لقراءة جميع مقالاتنا.'],
  ])('leave out a site’s own text in %s: %s', (language, boilerplate) => {
    expect(reportOf(`${LEAD}\n\n${boilerplate}`, language).sentences).toEqual([LEAD]);
  });

  it.each([
    'Emails released on Friday show that the energy minister knew of the gas leak for six months.',
    'Subscribers to the Streamvale service will pay 30 percent more from August, the company said on Monday.',
    'Cookies sold under the Tolliver brand were recalled on Monday after four children fell ill.',
    'Sponsored by one brewery for 40 years, the Kittiwake team will fold in August, its skipper said.',
  ])('keep news that looks like boilerplate: %s', (news) => {
    expect(reportOf(`${LEAD}\n\n${news}`).sentences).toEqual([LEAD, news]);
  });

  it.each([
    'NATO closed the port.',
    'Coach Bruno Salas has quit Real Oster.',
    'Igor Danel conceded the election in Porto Sel.',
    'U.S.-led talks ended.',
    'U.S.-Tessel trade is growing.',
    'Export–Import Bank chief Ann Lee resigned on Monday.',
    'Ann Lee — Varrow’s mayor — closed the port.',
    'Police: A storm closed the port.',
    'By Tuesday the port was shut.',
    'By Tuesday Ann Lee had left.',
    'By Christmas Eve Varrow was cut off.',
    'Ann Lee met two envoys of UNICEF — Imre Sallow and his aide.',
  ])('keep %j whole', (text) => {
    expect(reportOf(text).sentences).toEqual([text]);
  });

  it.each(['Gales Shut the Port. Will It Open Again Soon? ', 'Gales Shut the Port. ', '× Gales shut the port\n\n'])(
    'leave out the title, printed again as %j',
    (head) => {
      const title = 'Gales Shut the Port. Will It Open Again Soon?';
      expect(toReport({ id: 'a', title, text: head + LEAD }, 0).sentences).toEqual([LEAD]);
    },
  );

  it('lose a paywall’s label wherever it stands', () => {
    const later = 'Ferries will stay in harbour until the wind drops.';
    expect(reportOf(`${LEAD} ${LEAD}\n\nTPLUS MEMBER ARTICLE ${later}`).sentences.at(-1)).toBe(later);
  });

  it('leave out a notice deep in a long article', () => {
    const news =
      'Harbour staff moved twelve fishing boats to the inner basin before the wind reached its full strength that night. '.repeat(
        12,
      );
    const { sentences } = reportOf(
      `${news}\n\nSign up for our newsletter to get every story in your inbox.\n\n${LEAD}`,
    );
    expect(sentences.slice(12)).toEqual([LEAD]);
  });

  it('keep a lead that says what the title does', () => {
    expect(toReport({ id: 'a', title: LEAD.slice(0, -1), text: LEAD }, 0).sentences).toEqual([LEAD]);
  });

  it('stop at 40, and say so', () => {
    const report = reportOf(`${LEAD} `.repeat(41));
    expect([report.sentences.length, report.isCut]).toEqual([40, true]);
    expect(reportOf(`${LEAD} `.repeat(40)).isCut).toBeUndefined();
  });
});

describe('a column', () => {
  const kindOf = (fields) => toReport({ id: 'a', title: 'Port shuts', text: LEAD, language: 'en', ...fields }, 0).kind;

  it.each([
    { kind: 'opinion' },
    { section: 'Politics, Opinion' },
    { url: 'https://post.example.com/commentisfree/2025/port' },
    { url: 'https://post.example.com/guest-essay/port' },
    { title: 'Our view: Keep the port open' },
    { title: 'Keep the port open | Editorial' },
    { title: 'Kommentar: Der Hafen muss offen bleiben', language: 'de' },
    { source: 'The Agitator - Opinion' },
    { text: `${LEAD}\n\nNoor Castell is a Post columnist. The views expressed are her own.` },
  ])('is known by %j', (fields) => {
    expect(kindOf(fields)).toBe('opinion');
  });

  it.each([
    {},
    { url: 'https://post.example.com/news/opinion-poll-favours-port' },
    { title: 'Opinion polls favour the port' },
    { title: 'Court issues opinion: port must open' },
    { kind: 'news', url: 'https://post.example.com/opinion/port' },
  ])('is not made by %j', (fields) => {
    expect(kindOf(fields)).toBeUndefined();
  });

  it('is known by its text alone, and has the writer of its byline', () => {
    const text =
      'By Noor Castell\n\nClosing the port is a shameful blunder by timid officials. I have fished here all my life. They ought to be ashamed.';
    expect(reportOf(text)).toMatchObject({ kind: 'opinion', author: 'Noor Castell' });
  });

  it('is not needed for a writer’s judgement to be opinion, but a named critic’s is none', () => {
    const judgements = [
      'The closure is a cowardly and pathetic disgrace.',
      'The closure is a disgrace, the union said.',
    ];
    const report = { ...reportOf(LEAD), sentences: [LEAD, ...judgements] };
    expect(report.sentences.map((quote) => isOpinion({ report, quote }))).toEqual([false, true, false]);
  });
});

describe('a refuted claim', () => {
  const MYTH = 'The town’s tap water contains a sedative that keeps children quiet.';
  const TRUTH = 'Three laboratories found only chlorine in 140 samples of the water.';
  const judged = (title: string, ...paragraphs: string[]) =>
    toReport({ id: 'a', title, text: paragraphs.join('\n\n'), language: 'en' }, 0);

  it.each([
    [[MYTH, 'That is false.', TRUTH]],
    [[MYTH, `None of this is true. ${TRUTH}`]],
    [[`Myth: ${MYTH}`, `Fact: ${TRUTH}`]],
    [['The claim', MYTH, 'The facts', TRUTH]],
    [['FALSE', MYTH, 'WHY', TRUTH]],
  ])('is left out, with its bare verdict: %j', (paragraphs) => {
    expect(judged('About the water', ...paragraphs).sentences).toEqual([TRUTH]);
  });

  it.each([
    'It is a neat theory, and chemists have now disposed of it.',
    'Neither half of that statement, made by a councillor on Monday, stands up.',
    'Parents have been repeating the story for months.',
  ])('is known by the shape of its article, with no word of falsehood: %s', (answer) => {
    const { sentences } = judged('What is in the water?', MYTH, answer, TRUTH);
    expect(sentences).not.toContain(MYTH);
    expect(sentences).toContain(TRUTH);
  });

  it('is every item of a numbered list that has two', () => {
    const items = [
      `1. ${MYTH}`,
      'That is false.',
      '2. The reservoir has been sold to a foreign bank.',
      'None of this is true.',
    ];
    const { sentences } = judged(
      'About the water',
      TRUTH,
      ...items,
      '3. Bills will double in May.',
      'They stay at $30 a month until the end of next year.',
    );
    expect(sentences.join(' ')).not.toMatch(/sedative|sold|double/);
  });

  it('is not a bare lead that the next sentence only adds to', () => {
    const paragraphs = ['The town’s water tower has been sold to a brewery.', 'It has not held water since 1990.'];
    expect(judged('Brewery buys water tower', ...paragraphs).sentences).toEqual(paragraphs);
  });

  it('leaves no verdict behind that would seem to deny the sentence before', () => {
    const { sentences } = judged(
      'Myths about the water',
      TRUTH,
      `Myth: ${MYTH}`,
      'That is false, the council said on Monday.',
    );
    expect(sentences).toEqual([TRUTH]);
  });

  it('is known in a title that states it, and not in one that asks', () => {
    const refuted = (title: string) => {
      const report = judged(title, MYTH, 'That is false.', TRUTH);
      return isRefuted({ report, quote: title });
    };
    expect(['Tap water contains a sedative', 'Does tap water contain a sedative?'].map(refuted)).toEqual([true, false]);
  });

  it('is not a report that somebody denies', () => {
    const paragraphs = ['A court fined the water company $2 million on Monday.', 'The company denied any wrongdoing.'];
    expect(judged('Water company fined', ...paragraphs).sentences).toEqual(paragraphs);
  });
});

it('keeps only exact passages of any text, in order', () => {
  const parts = [
    LEAD,
    'That is false.',
    'Myth: Ports never close.',
    'Fact: They often close in winter storms.',
    'Subscribe now.',
    '“',
    'By Ann Lee',
    '当サイト。',
    '\n\n',
    ' ',
  ];
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.constantFrom(...parts), fc.string({ unit: 'grapheme' }))), (chosen) => {
      const text = chosen.join(' ');
      let from = 0;
      for (const sentence of reportOf(text).sentences) {
        from = text.indexOf(sentence, from);
        expect(from).toBeGreaterThanOrEqual(0);
        from += sentence.length;
      }
    }),
    { seed: 1 },
  );
});

it("a page's flattened head goes with its caption", () => {
  const [title, lead] = ['Council to sell the old baths', 'Varrow council voted on Monday to sell its baths.'];
  const text = `The baths were built in 1890. | Ann Lee/Varrow Images Local ${title} The vote ends a long fight.\n\n${lead}`;
  expect(toReport({ id: 'a', title, text }, 0).sentences).toEqual([lead]);
});
