import { expect, test } from 'vitest';
import { firstStep, stepAfter, toActions } from '../../../src/rewriting/network/actions.js';
import { createConstraints } from '../../../src/rewriting/network/constraints.js';
import { MARKS, toSource } from '../../../src/rewriting/network/vocabulary.js';
import { tokenize } from '../../../src/rewriting/tokens.js';

const symbols = [...MARKS, 'over', 'paris', '##', 'PERSON'];
const space = { writable: symbols.length, copies: true };
const constrain = createConstraints(space, { ...space, symbols, names: ['paris'], frequent: [], styles: ['tight'] });

function isPermitted(style, sentence: string, draft: string) {
  const tokens = tokenize(sentence);
  const words = tokens.map(({ word }) => word);
  const outputs = draft.split(' ').map((text) => {
    const copied = tokens.findIndex((token) => token.text === text);
    return copied < 0 ? { written: symbols.indexOf(text) } : { copied };
  });
  const permits = constrain({ tokens, symbols: words }, style);
  const source = toSource(tokens, Array(tokens.length).fill(0));
  let step = firstStep(style);
  return toActions(space, source, outputs).every((action, at, actions) => {
    const before = { source: 0, logProbability: 0, actions: actions.slice(0, at), step };
    step = stepAfter(space, step, action);
    return permits(before, action);
  });
}

test.each([
  [true, 'tight', 'Okoro paid more than $5 million today.', 'Okoro paid over $ 5 million .'],
  [false, 'tight', 'Okoro paid more than $5 million today.', 'Okoro paid $ 5 .'],
  [false, 'tight', 'Okoro paid more than $5 million today.', 'Okoro paid 5 million .'],
  [false, 'tight', "Okoro didn't pay.", 'Okoro did pay .'],
  [false, 'tight', 'Okoro paid today.', 'paris paid .'],
  [false, 'tight', 'Okoro paid today.', 'PERSON paid .'],
  [false, 'tight', 'Okoro paid today.', 'Okoro paid ## .'],
  [false, 'tight', 'Okoro paid today.', 'today Okoro paid'],
  [false, 'headline', 'Okoro paid more than $5 million today.', 'Okoro'],
  [true, 'headline', 'Okoro paid today.', 'today Okoro paid'],
  [true, 'careful', 'Okoro (not her aide) paid.', 'Okoro paid .'],
  [false, 'tight', 'Okoro (not her aide) paid.', 'her aide ) paid .'],
])('%s: in the %s style, "%s" may become "%s"', (expected, style, sentence, draft) => {
  expect(isPermitted(style, sentence, draft)).toBe(expected);
});
