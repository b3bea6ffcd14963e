import { z } from 'zod';
import { readerSettings } from '../../schema/languages.js';
import { renderFound } from '../../search/render-found.js';
import { searchOptionsSchema } from '../../search/search.js';
import { defineCommand } from '../command.js';
import { formatFlags, jsonFlag, styleFor } from '../formats.js';
import { print, printLines } from '../output.js';
import { fromFlag, storedSettings, typedText, withNews } from '../stored.js';

const PASSAGES_PRINTED = 3;
const EVERY_PASSAGE = 100_000;

export const command = defineCommand({
  operands: ['<query...>', 'Words, \'"a phrase"\', -excluded, prefix*, a OR b. Put the whole query in single quotes.'],
  takesDashes: true,
  flags: z.object({
    from: fromFlag,
    ...searchOptionsSchema.shape,
    passages: searchOptionsSchema.shape.passages.describe(
      `The most passages of a story: ${PASSAGES_PRINTED}, and in JSON all.`,
    ),
    json: jsonFlag('Print JSON Lines.'),
    ...formatFlags,
  }),
  settings: storedSettings.extend(readerSettings.shape),
  examples: [
    'newsfold search ferry --data my-news',
    'newsfold search \'"tram line" -court\' --since monday --kind news',
    'newsfold search wildfire --source "Radio Orvane" --from http://localhost:8080 --json',
  ],
  async run(words, { json, passages = json ? EVERY_PASSAGE : PASSAGES_PRINTED, ...options }) {
    const asked = searchOptionsSchema.parse({ ...options, passages });
    const found = await withNews(options, (news) => news.search(typedText(words), asked));
    return json ? printLines(found) : print(renderFound(found, styleFor(options)));
  },
});
