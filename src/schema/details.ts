import { z } from 'zod';
import { instantSchema, kindSchema } from './article.js';
import { reasonSchema, sentenceSchema } from './events.js';
import { reportSchema } from './story-changes.js';

/** An article as a story lists it. */
export const memberSchema = z.object({
  ...reportSchema.pick({ id: true, key: true, title: true, url: true, source: true, author: true, kind: true }).shape,
  publishedAt: instantSchema,
  duplicateOf: z.string().optional(),
  reason: reasonSchema,
});
export type Member = z.infer<typeof memberSchema>;

/** What search needs of an article beyond its listing. */
export const bodySchema = z.object({
  text: z.string(),
  hash: z.string().describe('Differs for each version.'),
  language: z.string(),
  kind: kindSchema.optional(),
});
export type Body = z.infer<typeof bodySchema>;
/** Marks the text of an article that format 1 stored. */
export const FORMAT_1_HASH = 'format-1';

/** `superseded` holds a figure that has since moved; `moved` rests on an article that an editor took out of the story. */
export const standingSchema = z.enum(['current', 'superseded', 'withdrawn', 'moved']);
export type Standing = z.infer<typeof standingSchema>;

/** What the view needs beyond the public events. */
export const detailSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('member'), storyId: z.string(), article: memberSchema }),
  z.object({ type: z.literal('member-left'), storyId: z.string(), articleId: z.string() }),
  z.object({
    type: z.literal('body'),
    storyId: z.string(),
    articleId: z.string(),
    body: bodySchema.optional().describe('Absent once the article is retracted.'),
  }),
  z.object({
    type: z.literal('standings'),
    storyId: z.string(),
    version: z.int(),
    standings: z
      .array(standingSchema)
      .describe("One for each of that summary's sentences. Until sent, all are current."),
    sentences: z
      .array(sentenceSchema)
      .optional()
      .describe("That summary's sentences again, when other articles have taken over as their evidence."),
  }),
  z.object({ type: z.literal('closed'), storyId: z.string() }),
  z.object({ type: z.literal('expired'), storyId: z.string() }),
]);
export type Detail = z.infer<typeof detailSchema>;
