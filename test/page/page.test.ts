import { expect, test } from 'vitest';
import { useChromium } from '../support/browser.js';
import { firstReport, hour, member, sentence, standings, story, summary } from '../support/published.js';
import { describeWithServers } from '../support/with-servers.js';

const reading = (value: number, hours: number, source = 'Tessel Post') => ({
  value,
  at: hour(hours),
  evidence: [{ articleId: source, source, quote: `It was ${value}.` }],
});
const rewritten = {
  ...sentence('Seventeen people were hurt in all, a nurse said.'),
  text: '17 were hurt.',
  rewritten: true,
};
const FERRY = [
  member('ferry', 'wire', 'Ferry hits pier', { source: 'Isles Wire', url: 'https://wire.example.com/1' }),
  member('ferry', 'copy', 'Ferry hits pier again', { source: 'Varrow Herald', duplicateOf: 'wire' }),
  member('ferry', 'own', 'More are hurt', {
    publishedAt: hour(30),
    reason: { kind: 'similar', score: 0.91, sharedTerms: ['Varrow', 'pier'] },
  }),
  summary('ferry', 1, ['A ferry hit a pier.', 'The captain slept.']),
  standings('ferry', 1, 'current', 'withdrawn'),
  summary('ferry', 2, ['Divers arrived.'], { changes: [{ what: 'injured', from: 12, to: 17, evidence: [] }] }),
  summary('ferry', 3, ['One claim is withdrawn.'], { kind: 'correction', corrects: ['ferry:1'] }),
  story('ferry', {
    version: 3,
    sources: 2,
    overview: { text: 'A ferry hit a pier. 17 were hurt.', sentences: [sentence('A ferry hit a pier.'), rewritten] },
    figures: [
      { what: 'injured', value: 17, history: [reading(12, 0), reading(17, 1)] },
      {
        what: 'damage',
        unit: '€',
        value: 4e6,
        history: [reading(4e6, 1)],
        disputed: [reading(4e6, 1), reading(2.5e6, 1, 'Isles Wire')],
      },
    ],
  }),
];

describeWithServers('the page in Chromium', () => {
  const { open } = useChromium();

  test('starts with advice, and ranks stories as they arrive', async () => {
    const { site, sees } = await open('', []);
    await sees('.empty').toEqual([expect.stringContaining(`newsfold feed articles.jsonl --to ${site.url}`)]);
    await site.publish(...firstReport('a', 'One.'), ...firstReport('b', 'Two.', { sources: 2 }));
    await sees('.card h3').toEqual(['Headline b', 'Headline a']);
    await site.publish(story('a', { sources: 5 }));
    await sees('.card h3').toEqual(['Headline a', 'Headline b']);
    await site.publish(story('a', { sources: 5, headline: 'An…' }), story('b', { headline: 'An overview' }));
    await sees('.teaser').toEqual(['…overview.']);
    await site.stop();
    await sees('#live').toEqual(['Offline']);
    await sees('.card h3').toHaveLength(2);
  });

  test('shows a story with its timeline, figures, evidence and sources', async () => {
    const { page, sees, press } = await open('stories/ferry', FERRY);
    await sees('.timeline > li').toEqual([
      expect.stringMatching(/^Correction/),
      expect.stringMatching(/^Update.*Divers arrived.*injured: 12 → 17/s),
      expect.stringMatching(/^First report.*Corrected.*A ferry hit a pier\.\s+1 sentence was withdrawn/s),
    ]);
    expect(await page.getByRole('img', { name: /injured over time: 12, then 17|Articles over time/ }).count()).toBe(2);
    await sees('.dispute li').toEqual(['€4 million according to Tessel Post', '€2.5 million according to Isles Wire']);

    await sees('.overview .rewritten').toEqual(['17 were hurt.']);
    await press('17 were hurt.');
    await sees('.overview .evidence').toEqual([expect.stringMatching(/rewritten from\s+Seventeen.*Tessel Post/is)]);

    await sees('.sources').toEqual([expect.not.stringContaining('Varrow Herald')]);
    await page.getByText('1 reprint').click();
    await page.getByText('Why it is here').first().click();
    await sees('.sources').toEqual([expect.stringMatching(/91%\. Shared terms: Varrow, pier.*Varrow Herald/s)]);
  });

  test("a feed's text stays text, and only web addresses are links", async () => {
    const markup = '<img src=x onerror=alert(1)><b>bold</b>';
    const claim = sentence(markup);
    Object.assign(claim.evidence[0], { source: markup, url: 'javascript:alert(1)' });
    const { page, sees, press } = await open('stories/a', [
      member('a', 'x', markup, { url: 'data:text/html,hello' }),
      story('a', { headline: markup, overview: { text: markup, sentences: [claim] } }),
    ]);
    await press(markup);
    await sees('h1, blockquote, figcaption').toEqual([markup, markup, markup]);
    expect(await page.locator('main img, main a').count()).toBe(0);
  });

  test('works by keyboard, and keeps the focus when news arrives', async () => {
    const { site, page, sees } = await open('', [...FERRY, ...firstReport('b', 'A mill burned.')]);
    await sees('.card').toHaveLength(2);
    await page.keyboard.type('/mills');
    await sees('.card h3').toEqual(['Headline b']);
    for (const key of ['Enter', 'u']) await page.keyboard.press(key);
    await sees('.card').toHaveLength(2);
    for (const key of ['j', 'j', 'k', 'Enter']) await page.keyboard.press(key);
    await sees('h1').toEqual(['Headline ferry']);
    for (const key of ['j', 'Enter']) await page.keyboard.press(key);
    await site.publish(summary('ferry', 4, ['The pier reopened.']));
    await sees('.timeline > li').toHaveLength(4);
    await sees('.overview blockquote, .sentence:focus').toEqual(['A ferry hit a pier.', 'A ferry hit a pier.']);
  });

  test('fits a phone, in the dark too', async () => {
    const phone = { viewport: { width: 320, height: 640 }, colorScheme: 'dark' };
    const { page, sees } = await open('', [...FERRY, story('b', { headline: 'Long'.repeat(40) })], {}, phone);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await sees('.card').toHaveLength(2);
    expect(await overflow()).toBe(0);
    await sees('#live').toEqual(['Live']);
    const links = page.locator('.masthead nav a');
    const [firstLink, lastLink] = await Promise.all([links.first().boundingBox(), links.last().boundingBox()]);
    expect(lastLink.y).toBe(firstLink.y);
    expect((await page.locator('#live').boundingBox()).y).toBeLessThan(firstLink.y);
    await page.getByRole('link', { name: 'Headline ferry' }).click();
    await sees('.timeline > li').toHaveLength(3);
    expect(await overflow()).toBe(0);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(22, 23, 26)');
  });
});
