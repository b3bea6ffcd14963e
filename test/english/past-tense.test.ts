import { expect, it } from 'vitest';
import { pastOf } from '../../src/english/lexicon/past-tense.js';

it.each([
  ['raising', 'raised'],
  ['capping', 'capped'],
  ['denying', 'denied'],
  ['agreeing', 'agreed'],
  ['adding', 'added'],
  ['setting', 'set'],
  ['leaving', 'left'],
  ['winning', 'won'],
  ['throwing', 'threw'],
  ['morning', undefined],
])('the past of %s is %s', (participle, past) => {
  expect(pastOf(participle)).toBe(past);
});
