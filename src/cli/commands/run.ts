import { z } from 'zod';
import { nothingUsable, readEverything } from '../../ingest/read-inputs.js';
import { runEmbedded } from '../../runtime/embedded/embedded-run.js';
import { runSettings } from '../../schema/settings/runtime.js';
import { describeDeletion } from '../../schema/settings/stories.js';
import { DEFAULT_STORIES } from '../../search/briefing/briefed.js';
import { renderBriefing } from '../../search/briefing/render.js';
import { Archive } from '../../service/archive.js';
import { project } from '../../view/projection.js';
import { defineCommand, INPUTS_HELP } from '../command.js';
import { formatFlags, jsonFlag, styleFor } from '../formats.js';
import { print, showProgress, warn, warnOfRejection } from '../output.js';
import { RunBriefing } from '../run-briefing.js';

export const command = defineCommand({
  operands: ['<input...>', INPUTS_HELP],
  flags: z.object({
    top: z
      .int()
      .min(1)
      .optional()
      .meta({ value: 'N', conflicts: ['json'] })
      .describe('Tell this many stories in full. Without it, the briefing is a page long.'),
    json: jsonFlag('Print events as JSON Lines instead of the briefing.'),
    ...formatFlags,
  }),
  settings: runSettings,
  examples: [
    'newsfold run examples/news.jsonl',
    'newsfold run https://feeds.npr.org/1001/rss.xml --data my-news --markdown',
    'newsfold run archive.jsonl.gz --json --edition 6h',
  ],
  async run(inputs, { json, markdown, html, top, ...settings }) {
    showProgress('Reading…');
    const archive = new Archive(readEverything(inputs, settings));
    const isUnusable = (): boolean => archive.length > 0 && archive.accepted === 0;
    const briefing = new RunBriefing();
    let allDeleted = 0;
    for await (const { events, deleted, done, isLast, store, confirm } of runEmbedded(archive, settings, project)) {
      showProgress('');
      if (isLast && archive.length === 0) warn('the input holds no articles');
      allDeleted += deleted;
      if (isLast && allDeleted > 0) warn(describeDeletion(allDeleted, settings.retention));
      for (const event of events) if (event.type === 'rejected') warnOfRejection(JSON.parse(event.json));
      if (json) await print(events.map((event) => `${event.json}\n`).join(''));
      else for (const event of events) if (event.type !== 'assignment') briefing.add(event.json);

      if (isLast && !json && !isUnusable()) {
        const briefed = await briefing.finish(top ?? DEFAULT_STORIES, settings.languages, store);
        await print(renderBriefing(briefed, styleFor({ markdown, html }), !top));
      }
      if (json || (isLast && !isUnusable())) await confirm();
      if (!isLast) showProgress(`Summarizing: ${done} of ${archive.length} articles`);
    }
    if (isUnusable()) throw nothingUsable();
  },
});
