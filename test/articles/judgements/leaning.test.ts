import { expect, it } from 'vitest';
import { judgeLeaning } from '../../../src/articles/judgements/leaning.js';

it.each([
  ['en', 'She was taken to hospital with broken ribs.', true],
  ['en', 'Police said he had left the bridge before the crash.', true],
  ['en', 'Those figures do not include the crew.', true],
  ['en', 'Instead, the ferry sailed on to Norhaven.', true],
  ['en', 'The captain said she had never seen thicker fog.', false],
  ['en', 'Norvik Lines said on Monday that it would refund all tickets.', false],
  ['en', 'It will cost $5 to cross the bridge from August.', false],
  ['de', 'Er wurde am Montag festgenommen.', true],
  ['es', 'Este lunes cerró el puerto de Varrow.', false],
  ['hi', 'उन्होंने कहा कि बंदरगाह बंद रहेगा।', true],
])('%s: %s', (language, sentence, leans) => {
  expect(judgeLeaning(sentence, language) >= 0.5).toBe(leans);
});
