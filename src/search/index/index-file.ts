import Database from 'libsql';
import { HOUR_MS, MINUTE_MS } from '../../schema/duration.js';
import { messageOf, NewsfoldError } from '../../schema/errors.js';
import { toColumns } from './columns.js';

/** Raise it with any change to the tables or to how text becomes terms. The index is then built again. */
export const INDEX_VERSION = 2;

/** An article or, with an empty `articleId`, a story's headline and summaries. */
export interface Document {
  storyId: string;
  articleId: string;
  /** Differs when anything else does. */
  version: string;
  publishedMs: number;
  source: string;
  language: string;
  title: string;
  text: string;
  facets: string[];
}

/** How far into the view's changes the index has come. */
export interface Position {
  epoch: string;
  changed: number;
}

export interface Update {
  /** It is dropped if another process has moved on from here. */
  from: Position;
  to: Position;
  removed: Pick<Document, 'storyId' | 'articleId'>[];
  added: Document[];
}

export interface Hit extends Pick<Document, 'storyId' | 'articleId' | 'publishedMs' | 'source'> {
  id: number;
  /** BM25, where it was asked for. */
  score: number;
}

type HitRow = [id: number, storyId: string, articleId: string, publishedMs: number, source: string, score: number];

export interface Lookup {
  sinceMs?: number;
  untilMs?: number;
  /** Only the newest are read, which bounds the time that a common word takes. */
  limit?: number;
  /** Goes on from the hit with this id. */
  beforeId?: number;
  isScored?: boolean;
}

// The engine keeps terms only. The texts are in the view.
const TABLES = `
  CREATE TABLE IF NOT EXISTS position (one INTEGER PRIMARY KEY, epoch TEXT, changed INTEGER);
  CREATE TABLE IF NOT EXISTS languages (language TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS documents (
    id INTEGER PRIMARY KEY, story TEXT, article TEXT, version TEXT, published INTEGER, source TEXT,
    UNIQUE (story, article)
  );
  CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5 (
    title, text, forms, facets, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '.,'"
  );`;

/** Ids rise with the time of publication, so the engine gives the newest first, and a period is a range of ids. */
const IDS_PER_MINUTE = 65_536;
const firstIdAt = (ms: number): number => Math.floor(ms / MINUTE_MS) * IDS_PER_MINUTE;
const ALL_TIME_MS = 4e14;

// The driver binds every number as a real, which FTS5 does not take as a bound on ids.
const lookupSql = (score: string): string => `
  SELECT json_group_array(json_array(id, story, article, published, source, score)) FROM (
    SELECT id, story, article, published, source, ${score} AS score FROM terms CROSS JOIN documents ON id = terms.rowid
    WHERE terms MATCH ? AND terms.rowid >= CAST(? AS INTEGER) AND terms.rowid < CAST(? AS INTEGER)
      AND published >= ? AND published < ?
    ORDER BY terms.rowid DESC LIMIT CAST(? AS INTEGER)
  )`;

/** The SQLite file. Any process that has it open may write, one at a time. */
export class IndexFile {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(private readonly path: string) {
    try {
      this.#database = new Database(path);
      this.#database.exec(`
        PRAGMA busy_timeout = 30000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
        PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 16000000; ${TABLES}`);
    } catch (cause) {
      throw this.#failure(cause);
    }
  }

  position(): Position {
    const [epoch = '', changed = 0] = this.#row<[string, number]>('SELECT epoch, changed FROM position') ?? [];
    return { epoch, changed };
  }

  languages(): string[] {
    return this.#json("SELECT json_group_array(language) FROM (SELECT language FROM languages UNION SELECT 'en')");
  }

  /** How many documents it holds, counted as far as `most`. */
  size(most: number): number {
    return this.#json('SELECT count(*) FROM (SELECT 1 FROM documents LIMIT CAST(? AS INTEGER))', most);
  }

  /** The version of each of a story's documents, by article id. */
  versionsOf(storyId: string): Map<string, string> {
    const sql = 'SELECT json_group_array(json_array(article, version)) FROM documents WHERE story = ?';
    return new Map(this.#json<[string, string][]>(sql, storyId));
  }

  count(expression: string, most: number): number {
    const sql = 'SELECT count(*) FROM (SELECT 1 FROM terms WHERE terms MATCH ? LIMIT CAST(? AS INTEGER))';
    return this.#json(sql, expression, most);
  }

  /** Newest first. */
  find(
    expression: string,
    { sinceMs = -ALL_TIME_MS, untilMs = ALL_TIME_MS, limit = -1, beforeId, isScored }: Lookup = {},
  ): Hit[] {
    const sql = lookupSql(isScored ? '-bm25(terms, 4, 1, 0.3, 0)' : '0');
    const ids = [firstIdAt(sinceMs), beforeId ?? firstIdAt(untilMs + HOUR_MS)];
    const rows = this.#json<HitRow[]>(sql, expression, ...ids, sinceMs, untilMs, limit);
    return rows.map(([id, storyId, articleId, publishedMs, source, score]) => ({
      id,
      storyId,
      articleId,
      publishedMs,
      source,
      score,
    }));
  }

  /** Applies all of the update or none. A new epoch empties the index first. */
  write({ from, to, removed, added }: Update): void {
    // The engine writes a new segment whenever an id is lower than the one before.
    const rows = added
      .toSorted((a, b) => a.publishedMs - b.publishedMs)
      .map((document) => ({ ...document, ...toColumns(document.title, document.text, document.language) }));
    try {
      this.#database.exec('BEGIN IMMEDIATE');
      const { epoch, changed } = this.position();
      if (epoch !== from.epoch || changed !== from.changed) return;
      if (to.epoch !== epoch) this.#database.exec(`DROP TABLE terms; DROP TABLE documents; ${TABLES}`);
      for (const { storyId, articleId } of [...removed, ...added]) this.#remove(storyId, articleId);
      for (const row of rows) this.#add(row);
      this.#run('REPLACE INTO position VALUES (1, ?, ?)', to.epoch, to.changed);
      this.#database.exec('COMMIT');
    } catch (cause) {
      throw this.#failure(cause);
    } finally {
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
    }
  }

  close(): void {
    this.#database.close();
  }

  #failure(cause: unknown): NewsfoldError {
    const advice = 'if it is damaged, delete it, and it is built again';
    const message = `cannot write the search index ${this.path}: ${messageOf(cause)}; ${advice}`;
    return new NewsfoldError('storage-failed', message, { cause });
  }

  #remove(storyId: string, articleId: string): void {
    const [id] =
      this.#row<[number]>('SELECT id FROM documents WHERE story = ? AND article = ?', storyId, articleId) ?? [];
    if (id === undefined) return;
    this.#run('DELETE FROM terms WHERE rowid = CAST(? AS INTEGER)', id);
    this.#run('DELETE FROM documents WHERE id = ?', id);
  }

  #add(row: Document & { forms: string }): void {
    const { storyId, articleId, version, publishedMs, source, title, text, forms, facets } = row;
    const id = this.#freeIdFrom(firstIdAt(publishedMs));
    this.#run('INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?)', id, storyId, articleId, version, publishedMs, source);
    const sql = 'INSERT INTO terms (rowid, title, text, forms, facets) VALUES (CAST(? AS INTEGER), ?, ?, ?, ?)';
    this.#run(sql, id, title, text, forms, facets.join(' '));
    this.#run('INSERT OR IGNORE INTO languages VALUES (?)', row.language);
  }

  /** An undated archive may fill a minute, and goes on into the next. */
  #freeIdFrom(first: number): number {
    const end = first + IDS_PER_MINUTE;
    const [last] = this.#row<[number]>('SELECT id FROM documents WHERE id < ? ORDER BY id DESC LIMIT 1', end) ?? [];
    const id = Math.max(first, (last ?? first - 1) + 1);
    return id < end ? id : this.#freeIdFrom(end);
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#prepared(sql).run(values);
  }

  #row<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepared(sql).raw().all(values)[0] as Row | undefined;
  }

  /** One JSON value crosses from the driver many times faster than its rows would. */
  #json<Value>(sql: string, ...values: unknown[]): Value {
    return JSON.parse(String(this.#row<[unknown]>(sql, ...values)?.[0]));
  }
}
