import { z } from 'zod';
import { articleSchema, retractionSchema } from './article.js';
import { rejectedEventSchema } from './events.js';
import { linkControlSchema } from './links.js';

/** Records that steer the stream. They travel in the log with the articles, so a replay keeps them. */
export const controlSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('tick') }),
  z.object({ type: z.literal('flush') }),
  z.object({ type: z.literal('merge-stories'), storyId: z.string(), into: z.string() }),
  z.object({
    type: z.literal('move-article'),
    articleId: z.string(),
    into: z.string().optional().describe('Without it, the article starts a story of its own.'),
  }),
  linkControlSchema,
]);
export type Control = z.infer<typeof controlSchema>;

/** What a reader makes of one record of its input. */
export const readingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('article'), article: articleSchema }),
  z.object({ type: z.literal('retraction'), retraction: retractionSchema }),
  rejectedEventSchema,
]);
export type Reading = z.infer<typeof readingSchema>;

/** A producer's record that nobody has looked at yet. */
export const unreadSchema = z.object({ type: z.literal('unread'), json: z.string(), origin: z.string() });

export type Input = Reading | Control | z.infer<typeof unreadSchema>;

/** An input in the log, with the time at which the log took it. */
export type Received<T = Input> = T & { receivedMs: number };

export const CAUSES_SHOWN = 100;

/** What came of the records of one request. */
export const receiptSchema = z.object({
  accepted: z.int().describe('Articles and retractions, repeats included.'),
  rejected: z.int(),
  rejections: z
    .array(rejectedEventSchema.pick({ code: true, message: true, origin: true }))
    .describe(`The first ${CAUSES_SHOWN}.`),
  warnings: z
    .array(z.string())
    .optional()
    .describe('Text or dates that accepted records hold, and that were not read.'),
});
export type Receipt = z.infer<typeof receiptSchema>;
