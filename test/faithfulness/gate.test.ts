import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdits, plainQuote } from '../../src/faithfulness/edit.js';
import { editorsOptions, editsBehind, plainEdits } from '../../src/faithfulness/gate.js';
import { verify } from '../../src/faithfulness/verify.js';
import { parseLines } from '../support/cli.js';

const PUBLISHED = '2025-06-10T12:00:00Z';
const allows = (quote, text, context = [], language = 'en') =>
  editsBehind({ quote, context, language, publishedMs: Date.parse(PUBLISHED) }, text) !== undefined;

/** "[old|new]" marks an edit. */
const sides = (marked) => [1, 2].map((side) => marked.replace(/\[([^|\]]*)\|([^\]]*)\]/g, `$${side}`));

const ALLOWED = [
  ['Two people were hurt in the crash[, police said|].'],
  ['The bridge[, which carries the coast road,|] reopened.'],
  ['Ann Roe[, 52,|] won the seat.'],
  ['[However, t|T]he council closed the pool.'],
  ['The council closed the pool[ on Tuesday|].'],
  ['The council closed the pool [yesterday|on Monday].'],
  ['The council closed the pool on [Friday|June 6].'],
  ['The pool will reopen on [Friday|June 13].'],
  ['The council closed the pool [last year|in 2024].'],
  ['[Monday’s|The June 9] vote was close.'],
  ['[Roe|Mayor Ann Roe] opened the market.', 'Mayor Ann Roe visited Varrow.'],
  ['[She|Ann Roe, a retired teacher,] won the seat.', 'Ann Roe, a retired teacher, ran for the council.'],
  ['[It|The leaflet] claims that the mayor took a bribe.', 'An unsigned leaflet has been going round Varrow.'],
  ['[The company|Orlo] will hire 40 people.', 'Orlo opened its plant in Varrow.'],
  ['[In addition, Roe says,|Roe says] the pool leaks.'],
  ['Roe said[ in an interview with Varrow News|] on Monday that the pool leaks.'],
  ['Roe [told reporters in Varrow|said] that the pool leaks.'],
  ['[At a news conference on|On] Monday, Roe blamed the builders.'],
  ['“The pool leaks,” Roe wrote[ on Twitter|].'],
  [
    '[Sen. Ann Roe (R-Ky.)|Republican Sen. Ann Roe of Kentucky] opened the fair in Tessel, [Calif.|California], at noon.',
  ],
  ['[Sen. Ann Roe (R., Ky.)|Republican Sen. Ann Roe of Kentucky] opened the fair.'],
  ['Speaker Ann Roe[ (D., Calif.)|, a California Democrat,] opened the fair.'],
  ['Speaker Ann Roe[ (D., Calif.)|] opened the fair.'],
  ['The pool closed early [Monday|on June 9].'],
  ['The town was calm and quiet [Monday|on June 9].'],
  ['The council earlier [this year|in 2025] closed the pool.'],
  ['Ann Roe (Green) [yesterday|on June 9] opened the market.'],
  ['The mayor met Tom Lee [|on ]Monday, and said Tuesday [|that ]the talks had failed.'],
  ['A shop burned [in the 400 block of|on] Mill Street.'],
  ['The council voted on Monday to sell the old sea baths[, which lie to the north of the town|].'],
  [
    'The council voted on Monday to sell the old sea baths[, a move that|. The move] will close the last pool in the town.',
  ],
  [
    'The council voted on Monday to sell the old sea baths[, but|. But] the mayor has promised to fight for a new pool.',
  ],
  [
    'Mayor Ann Roe said that the old sea baths would be sold[ and|. Roe also said] that a new pool would be built next year.',
  ],
  ['Mayor Ann Roe won the seat[| and took office in May].', 'She took office in May.'],
];

describe('the gate', () => {
  it.each(ALLOWED)('allows %j, and verify supports it', (marked, ...context) => {
    const [quote, text] = sides(marked);
    expect(allows(quote, text, context)).toBe(true);
    expect(verify([quote, ...context].join(' '), text, { publishedAt: PUBLISHED }).reasons).toEqual([]);
  });

  it.each([
    ['The teacher locked a pupil in a cupboard[, police said|].'],
    ['Forty people were killed[, Norland’s officials said|].'],
    ['The dam collapsed[, police said in the drill’s scenario|].'],
    ['[Last year, t|T]he army shot down two jets.'],
    ['The council closed the pool[ on Friday|].'],
    ['The pool did not open[ on Tuesday|].'],
    ['The pool will reopen[ on Tuesday|].'],
    ['The council closed the pool on [Friday|June 13].'],
    ['Prices rose 28 percent[, in the capital alone|].'],
    ['Prices fell 7 percent[ (after inflation)|].'],
    ['Ann Roe[, the mayor,|] resigned.'],
    ['Ann Roe[, who has not been charged,|] left the board.'],
    ['The video[, which was made by a rival,|] shows that she left early.'],
    ['The mayor said: "We met[ on Tuesday|] in Varrow."'],
    ['[He|Tom Lee] resigned.', 'Mayor Tom Lee met Governor Jan Voss.'],
    ['[He|Ann Roe] resigned.', 'Spokeswoman Ann Roe visited Varrow.'],
    ['[It|The report] said that the dam was safe.', 'A report was rejected by the ministry.'],
    ['[Roe|Tessel Daily Post Ann Roe] left.', 'Tessel Daily Post Ann Roe, a teacher, ran for the council.'],
    [
      'The former mayor declined the invitation to the big march[, saying|. The mayor said] that he was too busy with his new job.',
    ],
    ['Police say Monday night [|that ]Roe took the car.'],
    ["Ann Roe [told Varrow News her son 'is safe'|said]."],
    ['The mayor had a really lousy [Monday|on June 9].'],
    ['Eleven people were killed[ and six others wounded|] or otherwise injured when the roof fell in.'],
    ['His death was announced[ in a statement|].'],
    ['She takes no money from [PACs|single-candidate Super PACs].', 'She shuns single-candidate Super PACs.'],
    ['The storm raged into early [Monday|on June 9].'],
    ['It was only [Monday|on June 9], and the pool had closed twice.'],
    ['It was the sixth consecutive [Monday|on June 9] of protests.'],
    ['It was announced in a late [Monday night|on the night of June 9] Town Hall statement.'],
    ['Happy [Tuesday|on June 10]!'],
    ['The talks ran on Saturday, Sunday, and [Monday|on June 9].'],
    ['[Monday’s|The June 9] 5-4 vote closed the pool.'],
    ['The council earlier [this year|2025] closed the pool.'],
    ['What a waste of time [|on ]Monday was.'],
    ['The club had a weird [|on ]Monday night.'],
    ['The roof fell in during [Friday|June 6] prayers.'],
    ['Speaker Ann Roe’s[ (D-Calif.)|, a California Democrat,] words fell flat.'],
    ['[Sen. Ann Roe, D-N.J.,|Democratic Sen. Ann Roe of New Jersey] Rep. Tom Lee, D-Md., and two more spoke.'],
    ["[Sen. Ann Roe's (R-Ky.)|Republican Sen. Ann Roe's of Kentucky] effort failed."],
    ['[In a Varrow News interview |On on ]Sunday, Roe said that the pool leaks.'],
    ['[In a speech in Tessel, |]Ohio, Roe said that the pool leaks.'],
    ['The shop closed this past [|on ]Monday.'],
    ['Roe said[ in a 2016 interview|] that the pool leaks.'],
    ['Roe said[ in a private email|] that the pool leaks.'],
    ['The pool leaks, Roe said[ in an interview|] that aired on Monday.'],
    ['The pool leaks, one source [told Varrow News|said].'],
    ['Roe [told Tom Lee|said] that the pool leaks.'],
    ['The council voted on Monday to sell the old sea baths[, which it may not own|].'],
    [
      'The former treasurer was convicted on Monday of obstructing the inquiry[, lying under oath and bribing a witness|].',
    ],
    [
      'Police said the driver had left the road at high speed[, leaving|. This left] two people on the pavement with serious injuries.',
    ],
    [
      'The board sold the baths, the pier was let to a club[, and the|. The] lighthouse was given to the town for one crown.',
    ],
    [
      'The order blocks visas for skilled workers from all foreign countries[, and work|. Work] permits, for managers sent there by their firms.',
    ],
    ['[Orlo|CEO Of Orlo] raised prices.', 'CEO Of Orlo, Ann Roe, attends a party.'],
    ['[The company|Orlo] will appeal.', 'Orlo sued its rival Kestrel.'],
  ])('refuses %j', (marked, ...context) => {
    const [quote, text] = sides(marked);
    expect(allows(quote, text, context)).toBe(false);
  });

  it.each([
    ['de', 'Der Rat hat[ gestern|] das Bad geschlossen.', true],
    ['de', 'Das Bad ist seit[ gestern|] geschlossen.', false],
    ['de', 'Die Brücke ist[ nicht|] gesperrt, teilte die Polizei mit.', false],
    ['es', 'El consejo cerró[ ayer|] la piscina.', true],
    ['es', 'El consejo[ no|] cerró la piscina.', false],
    ['nl', 'De brug is[ niet|] gesloten.', false],
    ['zh', '市政府[今天上午|]宣布关闭港口。', true],
  ])('in %s, agrees with verify on %j', (language, marked, isAllowed) => {
    const [quote, text] = sides(marked);
    expect([allows(quote, text, [], language), verify(quote, text).supported]).toEqual([isAllowed, isAllowed]);
  });

  it('allows each edit that it offers, however the words are jumbled', () => {
    const words = ALLOWED.flatMap(([marked]) => sides(marked)[0].split(' '));
    const seams = [', saying', ', but', ', and', ', who', ', which', '; the', 'and that', 'told', 'said in', '—', '“'];
    const jumble = fc.array(fc.constantFrom(...words, ...seams, ...seams), {
      minLength: 1,
      maxLength: 45,
      size: 'max',
    });
    fc.assert(
      fc.property(fc.constantFrom(...ALLOWED), fc.nat(20), jumble, ([marked], kept, more) => {
        const quote = plainQuote(`${[...sides(marked)[0].slice(0, -1).split(' ').slice(0, kept), ...more].join(' ')}.`);
        for (const edit of [...editorsOptions(quote), ...plainEdits(quote)])
          expect(allows(quote, applyEdits(quote, [edit]))).toBe(true);
      }),
      { numRuns: 1_000 },
    );
  });

  it('never lets a sentence lose a word that doubts, denies or hedges it', () => {
    const quotes = fc.constantFrom(...ALLOWED.map(([marked]) => sides(marked)[0]));
    const words = fc.constantFrom('not', 'allegedly', 'hoax', 'falsely', 'if', 'never');
    fc.assert(
      fc.property(quotes, words, fc.nat(), fc.nat(), fc.nat(), (quote, word, place, before, after) => {
        const parts = quote.split(' ');
        const at = 1 + (place % (parts.length - 1));
        parts.splice(at, 0, word);
        const text = parts.toSpliced(at - (before % at), 1 + (before % at) + (after % 4)).join(' ');
        expect(allows(parts.join(' '), text)).toBe(false);
      }),
      { numRuns: 500 },
    );
  });
});

describe('verify', () => {
  const doubtful = parseLines(readFileSync(new URL('../fixtures/doubtful-sources.jsonl', import.meta.url), 'utf8'));

  it.each(doubtful)('refuses a claim without "$id"', ({ source, sentence }) => {
    expect(verify(source, sentence).supported).toBe(false);
  });

  it.each([
    '[Last year, t|T]he army shot down two jets.',
    '[Before the flood t|T]here was one cinema in the province.',
    '[Excluding tips, a|A] housekeeper earns 1,150 crowns a month.',
    'The dam collapsed and flooded the valley[ in the drill’s scenario|].',
    'Thorne reached the ice cap in 1791[, the diary relates|].',
  ])('refuses %j', (marked) => {
    expect(verify(...sides(marked)).supported).toBe(false);
  });

  it('needs the date for a date, and the outlet for its name', () => {
    const quote = 'The council wrongly closed the pool yesterday.';
    const text = 'Opinion from Tessel Post: The council wrongly closed the pool on June 9.';
    const supports = (provenance) => verify(quote, text, provenance).supported;
    expect(supports({ publishedAt: PUBLISHED, publisher: 'Tessel Post' })).toBe(true);
    expect(supports({ publishedAt: '2025-06-11T12:00:00Z', publisher: 'Tessel Post' })).toBe(false);
    expect(supports({ publishedAt: PUBLISHED, publisher: 'Varrow Herald' })).toBe(false);
  });
});
