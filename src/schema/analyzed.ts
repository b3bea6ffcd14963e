import { z } from 'zod';
import { type Retraction, retractionSchema, versionSchema } from './article.js';
import { type Control, controlSchema, type Received } from './inputs.js';
import { reportSchema } from './story-changes.js';

const receivedMs = z.number();

export const profileSchema = z.object({
  terms: z.string().describe('Its most telling terms, hashed and weighted, in base64.'),
  fingerprint: z.string().describe('A sample of its word sequences, hashed, in base64.'),
  length: z.int().describe('Its number of words.'),
  isGuessed: z.boolean().optional().describe('The word prior knows none of its words, so their rarity is a guess.'),
});
export type Profile = z.infer<typeof profileSchema>;

export const analyzedArticleSchema = z.object({
  type: z.literal('article'),
  desk: z.string(),
  receivedMs,
  dated: z.boolean().describe("Whether the report's time is the publisher's own."),
  hash: z.string().describe('Of its title and text.'),
  ...versionSchema.shape,
  report: reportSchema,
  text: z.string().optional().describe('The whole text, for search. Records of format 1 lack it.'),
  dateline: z.string().optional().describe("The place in the text's dateline."),
  profile: profileSchema,
  words: z.string().describe("How each of the profile's terms was written, joined by spaces."),
});
export type AnalyzedArticle = z.infer<typeof analyzedArticleSchema>;

/** An article as the partitions of other desks get it: a revision may change the desk. */
export const articleCopySchema = analyzedArticleSchema
  .omit({ text: true, words: true })
  .extend({ type: z.literal('copy') });
export type ArticleCopy = z.infer<typeof articleCopySchema>;

/** What `analyze` tells `cluster`. An article goes to its desk's partition, and any other record to all. */
export const analyzedSchema = z.union([
  analyzedArticleSchema,
  articleCopySchema,
  z.object({ type: z.literal('retraction'), retraction: retractionSchema, receivedMs }),
  ...controlSchema.options.map((control) => control.extend({ receivedMs })),
]);
export type Analyzed =
  AnalyzedArticle | ArticleCopy | Received<{ type: 'retraction'; retraction: Retraction }> | Received<Control>;
