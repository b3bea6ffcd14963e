import fc from 'fast-check';
import { expect, it } from 'vitest';
import { heaviest, leastOfLargest } from '../../src/clustering/ranking.js';

it('agrees with a stable sort', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(9), { minLength: 1, maxLength: 40 }),
      fc.integer({ min: 1, max: 12 }),
      (weights, count) => {
        const places = [...weights.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, count);
        expect(heaviest(weights, count)).toEqual(places);
        expect(leastOfLargest([...weights], places.length)).toBe(weights[places[places.length - 1]]);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
