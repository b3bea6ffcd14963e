import type { Report } from '../../schema/story-changes.js';
import { withFields } from '../../schema/with-fields.js';
import { baseLanguage } from '../../text/terms.js';
import type { StageContext } from '../stage.js';
import type { Head, StoryTables } from './tables.js';

/** A story that has a head: one that an article has joined. It holds nothing but a way into the state. */
export class Story {
  constructor(
    readonly id: string,
    readonly tables: StoryTables,
    readonly context: StageContext<never>,
  ) {}

  get head(): Head {
    return this.tables.head.get() as Head;
  }

  update(fields: Partial<Head>): void {
    this.tables.head.put('', withFields(this.head, fields));
  }

  /** A story is told in one language. Articles in others count as its sources, and give it no text. */
  speaks(language: string): boolean {
    return baseLanguage(language) === baseLanguage(this.head.language);
  }

  /** Those of the articles' reports that the story still holds, oldest first. */
  reportsOf(articleIds: readonly string[]): Report[] {
    return [...new Set(articleIds)]
      .flatMap((id) => this.tables.reports.get(id) ?? [])
      .sort((a, b) => a.publishedMs - b.publishedMs);
  }

  erase(): void {
    for (const table of Object.values(this.tables)) table.take();
  }
}
