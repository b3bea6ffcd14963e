import { expect, it } from 'vitest';
import { run } from '../../../src/index.js';

it("an edition's summary comes after its own articles, and before those of the next", async () => {
  const texts = [
    'A ferry hit the pier at Varrow harbour on Tuesday, injuring 12 people, the harbour office said.',
    'Police arrested the captain of the ferry that hit the pier at Varrow harbour, the harbour office said on Wednesday.',
    'A court on Thursday freed the captain of the ferry that hit the pier at Varrow harbour and injured 12 people.',
  ];
  const articles = texts.map((text, day) => ({ id: `a${day}`, text, publishedAt: `2025-06-1${day}T12:00:00Z` }));
  const order = [];
  for await (const event of run(articles, { rewrite: 'none' })) order.push(event.articleId ?? event.kind ?? []);
  expect(order.flat()).toEqual(['a0', 'initial', 'a1', 'update', 'a2', 'update']);
});
