// Labels hold no publisher's text: they point into articles that the trainer is given.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { understand } from '../../articles/understand.js';
import { readAllRecords } from '../../cli/files.js';
import { warn } from '../../cli/output.js';
import type { Article } from '../../schema/article.js';
import { NewsfoldError } from '../../schema/errors.js';
import { hash32 } from '../../schema/hash.js';
import { packageFile } from '../../schema/package-files.js';

/** A label knows its sentence by this, so that it outlasts the removal of a dateline. */
export const markOf = (sentence: string): number => hash32(sentence.slice(-40));

/** The lines of a file in a model's folder of examples. */
export const exampleLines = (model: string, name: string): string[] =>
  readFileSync(packageFile(`models/${model}/examples/${name}`), 'utf8')
    .trim()
    .split('\n');

const articleSchema = z.looseObject({ id: z.unknown() });
const recordSchema = articleSchema.extend({
  batches: z.array(z.object({ articles: z.array(articleSchema) })).optional(),
});

/** The labelled articles among those of the files, by id. */
export async function readLabelledArticles(
  files: readonly string[],
  ids: Iterable<string>,
): Promise<Map<string, Article>> {
  const wanted = new Set(ids);
  const articles = new Map<string, Article>();
  for (const file of files) {
    for (const record of await readAllRecords(file, recordSchema)) {
      for (const raw of record.batches?.flatMap((batch) => batch.articles) ?? [record]) {
        const reading = wanted.has(String(raw.id)) ? understand(raw, file) : undefined;
        if (reading?.type === 'article') articles.set(reading.article.id, reading.article);
      }
    }
  }
  if (articles.size === 0) throw new NewsfoldError('invalid-record', 'the files hold none of the labelled articles');
  warn(`found ${articles.size} of the ${wanted.size} labelled articles`);
  return articles;
}
