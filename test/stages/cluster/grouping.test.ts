import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../src/schema/package-files.js';
import { parseLines } from '../../support/cli.js';
import { inventedNews } from '../../support/invented-news.js';
import { article, DAY, FERRY, iso, LIBRARY, newsdesk } from './newsdesk.js';

/** Each story is a list of reports. They arrive interleaved, `hours` apart. */
async function expectStories(hours: number, stories: Record<string, string[]>, fields = {}) {
  const entries = Object.entries(stories);
  const articles = entries
    .flatMap(([name, reports], story) =>
      reports.map((news, i) => article(`${name}${i}`, (i + story / entries.length) * hours, news, fields)),
    )
    .sort((a, b) => a.publishedAt.localeCompare(b.publishedAt));
  const desk = await newsdesk();
  await desk.take(...articles);
  expect(desk.groups()).toEqual(entries.map(([name, reports]) => reports.map((_, i) => name + i).join(' ')));
  return desk;
}

describe('on a new desk', () => {
  test.each([1, DAY, 5 * DAY, 14 * DAY])('short reports of one event join when %i hours apart', async (hours) => {
    await expectStories(hours, { ferry: FERRY, library: LIBRARY });
  });

  test('the sample falls into its four stories', async () => {
    const desk = await newsdesk();
    await desk.take(...parseLines(readFileSync(packageFile('test/fixtures/four-stories.jsonl'), 'utf8')));
    const kinds = desk.groups().map((ids) => [...new Set(ids.match(/[a-z]+/g))].join());
    expect(kinds.sort()).toEqual(['ferry', 'fire', 'tram', 'wreck']);
  });

  test.each([
    ['Ashcombe', 'Brindle'],
    ['Dayton', 'Tulsa'],
    ['Port Ellery', 'Port Maddock'],
  ])('two stabbings in the same words stay apart in %s and %s', async (one, other) => {
    const reports = (town: string) => [
      `Two wounded in ${town} stabbing | Two men were stabbed outside a nightclub in ${town} on Saturday night, police said. Both are in hospital. The attacker fled on foot.`,
      `${town} police seek knifeman | Detectives in ${town} released footage of a man wanted over the nightclub stabbing.`,
    ];
    await expectStories(4, { a: reports(one), b: reports(other) });
  });

  test('unrelated events in one town stay apart', async () => {
    await expectStories(6, {
      ferry: FERRY,
      choir: [
        'Varrow choir wins national prize | The youth choir of Varrow took first place at the national singing festival. Its conductor thanked the parents.',
      ],
      teachers: [
        'Teachers in Varrow vote to strike | Teachers will walk out next week over pay, their union in Varrow said. Classes will be cancelled.',
      ],
    });
  });

  test('reports of one event join though each names another village', async () => {
    const report = (village: string, i: number) =>
      `Varrow quake: rescuers reach ${village} | The Varrow earthquake has killed ${40 + i} people, the rescue service said. Teams searched the ruins in ${village} overnight.`;
    await expectStories(2, { quake: ['Ashcombe', 'Brindle', 'Kelmouth', 'Dunmere'].map(report) });
  });

  test('events with no names are told by their words', async () => {
    await expectStories(5, {
      rates: [
        'Central bank raises interest rates | The central bank raised its main interest rate to 4.5 percent to fight inflation.',
        'Mortgages dearer after rate rise | Lenders raised mortgage costs after the central bank lifted interest rates to 4.5 percent.',
      ],
      comet: [
        'Astronomers spot bright comet | A newly found comet will be visible to the naked eye next month, astronomers said.',
        'How to see the comet | The comet will appear low in the western sky after sunset next month, according to astronomers.',
      ],
    });
  });

  test("a publisher's name and footer do not join its items", async () => {
    const dress = (news: string) =>
      `${news.replace(' | ', ' - Kelmouth Chronicle | ')} The Kelmouth Chronicle is an independent paper owned by its readers since 1921.`;
    await expectStories(2, { ferry: FERRY.map(dress), library: LIBRARY.map(dress) }, { source: 'Kelmouth Chronicle' });
  });

  test('a headline alone finds its story', async () => {
    await expectStories(3, {
      ferry: [FERRY[0], 'Passengers hurt as ferry rams Varrow pier'],
      library: ['New library opens in Oldmere', LIBRARY[0]],
    });
  });

  test('seventy look-alike incidents make about seventy stories, none of them split', async () => {
    const articles = inventedNews(70);
    const desk = await newsdesk();
    await desk.take(...articles);
    // Some of the invented towns and sites share a name by chance.
    expect(desk.groups().length).toBeGreaterThanOrEqual(67);
    expect(new Set(articles.map(({ id, story }) => story + desk.storyOf(id))).size).toBe(70);
  });

  test('look-alike incidents that all arrive within a minute make no snowball', async () => {
    const desk = await newsdesk();
    await desk.take(...inventedNews(40).map((report, i) => ({ ...report, publishedAt: iso(i / 10_000) })));
    expect(desk.groups().length).toBeGreaterThanOrEqual(38);
  });
});

describe('other languages cluster on their own desks', () => {
  test.each([
    [
      'de',
      [
        'Fähre rammt Kaimauer in Varrow | Bei dem Unfall einer Fähre im Hafen von Varrow sind am Dienstag zwölf Passagiere verletzt worden.',
        'Kapitän der Fähre befragt | Nach dem Unfall in Varrow hat die Polizei den Kapitän der Fähre befragt. Der Hafen bleibt gesperrt.',
      ],
      [
        'Neue Bibliothek in Oldmere eröffnet | In Oldmere ist am Montag eine Bibliothek mit 90.000 Büchern eröffnet worden.',
        'Großer Andrang in der Bibliothek | Hunderte Leser standen vor der neuen Bibliothek in Oldmere an.',
      ],
    ],
    [
      'fr',
      [
        'Un ferry heurte le quai à Varrow | Douze passagers ont été blessés mardi quand un ferry a heurté le quai du port de Varrow.',
        'Le capitaine du ferry entendu | La police de Varrow a interrogé le capitaine du ferry qui a percuté un quai.',
      ],
      [
        'Une bibliothèque ouvre à Oldmere | La nouvelle bibliothèque de la ville a ouvert lundi avec 90 000 livres.',
        'La foule à la bibliothèque | Des centaines de lecteurs ont attendu devant la bibliothèque à Oldmere.',
      ],
    ],
    [
      'ru',
      [
        'Паром врезался в причал в Варрове | Во вторник паром столкнулся с причалом в порту Варрова, пострадали двенадцать пассажиров.',
        'Капитана парома допросили | Полиция Варрова допросила капитана парома, который врезался в причал.',
      ],
      [
        'В Олдмире открылась библиотека | Новая библиотека открылась в понедельник, в ней 90 тысяч книг.',
        'Очередь в новую библиотеку | Сотни читателей пришли в библиотеку в Олдмире за книгами.',
      ],
    ],
    [
      'zh',
      [
        '青澜市渡轮撞上码头 12人受伤 | 周二上午，一艘渡轮在青澜市港口撞上码头，造成12名乘客受伤。港口已经关闭。',
        '渡轮船长接受调查 | 青澜市警方对撞上码头的渡轮船长进行了询问。受伤乘客仍在医院治疗。',
      ],
      [
        '白鹿县新图书馆开馆 | 白鹿县新图书馆周一正式开放，馆内藏书九万册。',
        '读者排队参观新图书馆 | 数百名读者在白鹿县图书馆门前排队，等待借阅藏书。',
      ],
    ],
    [
      'ja',
      [
        'フェリーが岸壁に衝突、12人けが | 火曜日の朝、青波港でフェリーが岸壁に衝突し、乗客12人がけがをした。',
        'フェリーの船長から事情聴取 | 警察は、青波港の岸壁に衝突したフェリーの船長から話を聞いた。',
      ],
      [
        '新しい図書館が開館 | 白鹿町に新しい図書館が開館した。蔵書は9万冊にのぼる。',
        '図書館に長い列 | 白鹿町で開館した図書館には、多くの利用者が列を作った。',
      ],
    ],
  ])('%s', async (language, ferry, library) => {
    const desk = await expectStories(20, { ferry, library });
    expect(desk.state().table('desk-states').entries('-')).toEqual([[language, expect.anything()]]);
  });

  test('like accidents in two Chinese cities stay apart', async () => {
    const reports = (city: string) => [
      `${city}一化工厂发生爆炸 | 周二上午，${city}一家化工厂发生爆炸，造成多人受伤。消防人员已经赶到现场，事故原因正在调查。`,
      `${city}化工厂爆炸原因查明 | ${city}政府表示，化工厂爆炸由管道泄漏引起。`,
    ];
    await expectStories(6, { a: reports('青澜市'), b: reports('白鹿县') });
  });

  test('a named desk keeps its articles to itself', async () => {
    const desk = await newsdesk();
    await desk.take(article('a', 0, FERRY[0]), article('b', 1, FERRY[1], { desk: 'shipping' }));
    expect(desk.groups()).toEqual(['a', 'b']);
  });
});

test('an assignment says why it was made', async () => {
  const desk = await expectStories(1, { ferry: FERRY });
  expect(desk.assignmentOf('ferry0').reason).toEqual({ kind: 'first', score: 1, sharedTerms: [] });
  const { kind, score, sharedTerms } = desk.assignmentOf('ferry1').reason;
  expect(kind).toBe('similar');
  expect(score).toBeGreaterThan(0.5);
  expect(sharedTerms).toEqual(expect.arrayContaining(['Varrow', 'ferry', 'Osprey', 'pier']));
});

describe('reprints', () => {
  const WIRE = [
    'A ferry struck the pier at Varrow harbour on Tuesday morning, injuring 12 passengers, the harbour office said.',
    'The vessel, the Osprey, was arriving from the outer islands with about 200 people on board when it failed to slow down.',
    'Witnesses described a loud bang and said that people waiting on the stairs were thrown to the deck.',
    'Ambulances took the injured to the district hospital, where two were kept for surgery.',
    'Divers will inspect the hull before the ship is towed to a dry dock for repairs.',
    'All sailings were cancelled until further notice, leaving commuters and a school party stranded on the islands.',
    'The operator apologized and promised to cooperate with the accident investigators.',
  ];
  const TITLE = 'Ferry hits pier in Varrow';
  const text = WIRE.join(' ');

  async function duplicateOf(original: string, copy: string) {
    const desk = await newsdesk();
    await desk.take(article('wire', 0, original), article('copy', 2, copy));
    return desk.assignmentOf('copy').duplicateOf;
  }

  test.each([
    ['as it was', `${TITLE} | ${text}`],
    ['under a new title', `Terror on the morning commute | ${text}`],
    ["with the paper's name in the title", `${TITLE} - Kelmouth Gazette | ${text}`],
    ['with a dateline and a credit', `${TITLE} | VARROW BAY (AP) — ${text} Copyright 2025. All rights reserved.`],
    ['cut short', `${TITLE} | ${WIRE.slice(0, 3).join(' ')}`],
    ['lightly edited', `${TITLE} | ${text.replace('apologized', 'said sorry').replace('cancelled', 'canceled')}`],
  ])('a wire story is known again %s', async (_, copy) => {
    expect(await duplicateOf(`${TITLE} | ${text}`, copy)).toBe('wire');
  });

  test.each([
    ['a new figure', `${TITLE} | ${text.replace('12', '17')}`],
    ['another place', `${TITLE} | ${text}`.replaceAll('Varrow', 'Kelmouth')],
    ['its own wording', FERRY[1]],
  ])('an article with %s is no reprint', async (_, copy) => {
    expect(await duplicateOf(`${TITLE} | ${text}`, copy)).toBeUndefined();
  });

  test.each([
    ['Flood warning for Ashcombe', 'Flood warning for Brindle'],
    ['Bakers fear flour shortage', 'Swimming pool to reopen'],
  ])('one stock text under "%s" and "%s" is no reprint', async (one, other) => {
    const stock = 'The full report is available to members of the regional press association and their guests.';
    expect(await duplicateOf(`${one} | ${stock}`, `${other} | ${stock}`)).toBeUndefined();
  });
});
