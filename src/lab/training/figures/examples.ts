// The files of models/figures/examples, as numbers in their articles.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { weekdayOf } from '../../../english/reading/times.js';
import { candidatesIn } from '../../../figures/finding/candidates.js';
import type { Sighting } from '../../../figures/tracking/figure.js';
import { type Place, sight } from '../../../figures/tracking/sightings.js';
import { DAY_MS, HOUR_MS } from '../../../schema/duration.js';
import { NewsfoldError } from '../../../schema/errors.js';
import { hash32 } from '../../../schema/hash.js';
import type { Report } from '../../../schema/story-changes.js';
import { findNumbers } from '../../../text/numbers.js';
import { linesOf, sentenceKey } from '../judgements/examples.js';

export interface Labelled {
  sighting: Sighting;
  /** A label is absent where it could go either way. */
  isStated?: boolean;
  isOwnNews?: boolean;
  isCorrection?: boolean;
  /** The numbers of one quantity share it. */
  quantity?: string;
}

/** Numbers of one story, in order of time. They are held out together. */
export interface Group {
  name: string;
  source: 'invented' | 'repeated' | 'real';
  numbers: Labelled[];
}

/** Invented events begin on this Monday. */
const START_MS = Date.parse('2025-06-09T08:00:00Z');
/** Of the invented lines with each sign, this many in ten stand second in their report. */
const SECOND: Record<string, number> = { '=': 1, '<': 1, x: 3, '-': 6 };

const FACTORS = [0.4, 0.8, 1.2, 1.6, 2.5, 4, 9];

function sightingAt(place: Place, offset: number): Sighting | undefined {
  const candidate = candidatesIn(place.quote).find(
    ({ quantity: { word } }) => word.start <= offset && offset < word.end,
  );
  return candidate && sight(candidate.mention, place, { atMs: place.report.publishedMs }, candidate);
}

function inventedGroup(lines: readonly string[]): Group {
  const parts = lines.map((line) => {
    const match = /^([=<x~-]) (?:(.*) \| )?(.*)\[(.*)\](.*)$/.exec(line);
    if (!match) throw new NewsfoldError('invalid-record', `not a sign and a sentence with a [number]: ${line}`);
    const [, sign, title = '', start, number, after] = match;
    const [before, first] = start.split(' // ').reverse();
    return { sign, title, first, quote: before + number + after, offset: before.length };
  });
  const numbers = parts.flatMap(({ sign, title, first, quote, offset }, i): Labelled[] => {
    const named = [4, 3, 2, 1].find((days) => quote.toLowerCase().includes(weekdayOf(START_MS + days * DAY_MS)));
    const publishedMs = START_MS + (i === 0 ? 0 : (named ?? 1) * DAY_MS + i * HOUR_MS);
    const isSecond = i > 0 && !title && hash32(quote) % 10 < SECOND[sign];
    const sentences = first ? [first, quote] : isSecond ? [parts[0].quote, quote] : [quote];
    const report = { id: quote, title, sentences, language: 'en', publishedMs };
    const sighting = sightingAt({ report, quote, position: sentences.length - 1 }, offset);
    const isStated = sign !== '-';
    const quantity = sign === '~' ? undefined : sign === '=' || sign === '<' ? 'main' : quote;
    return sighting
      ? [{ sighting, isStated, isOwnNews: isStated ? sign !== '~' : undefined, isCorrection: sign === '<', quantity }]
      : [];
  });
  return { name: parts[0].quote, source: 'invented', numbers };
}

/** A line, and the same again with another number: the plainest of moves. */
function repetition(line: string): string[] {
  const sentence = line.replace(/^. (?:.* \| )?(?:.* \/\/ )?/, '= ');
  const again = sentence.replace(/\[(.*)\]/, (_, number: string) => {
    const value = findNumbers(number)[0]?.value ?? 0;
    return `[${Math.ceil(value * FACTORS[hash32(line) % FACTORS.length])}]`;
  });
  return [sentence, again];
}

export function inventedGroups(folder: string): Group[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n\n').map(linesOf))
    .filter((lines) => lines.length > 0)
    .flatMap((lines) => {
      const event = inventedGroup(lines);
      return [event, { ...inventedGroup(repetition(lines[0])), name: event.name, source: 'repeated' as const }];
    });
}

/** Each line of a `.labels` file has an article's id, its sentence's hash, the number's offset and a label. */
const groupsIn = (folder: string, name: string): string[][][] =>
  readFileSync(join(folder, name), 'utf8')
    .split('\n\n')
    .map((block) => linesOf(block).map((line) => line.split(' ')))
    .filter((rows) => rows.length > 0);

const FILES = ['mentions.labels', 'quantities.labels'];

export const labelledIds = (folder: string): Set<string> =>
  new Set(FILES.flatMap((name) => groupsIn(folder, name).flatMap((rows) => rows.map(([id]) => id))));

const VERDICTS: Record<string, Omit<Labelled, 'sighting'>> = {
  own: { isStated: true, isOwnNews: true },
  stated: { isStated: true },
  background: { isStated: true, isOwnNews: false },
  wrong: { isStated: false },
};

/** A label whose sentence is not among the reports is passed over. */
export function realGroups(folder: string, reports: ReadonlyMap<string, Report>): Group[] {
  function labelled([id, hash, offset, label]: readonly string[]): Labelled[] {
    const report = reports.get(id);
    const quote =
      report && [...report.sentences, report.title].find((text) => sentenceKey(id, text) === `${id} ${hash}`);
    const sighting =
      quote && sightingAt({ report, quote, position: Math.max(0, report.sentences.indexOf(quote)) }, Number(offset));
    return sighting ? [{ sighting, ...(VERDICTS[label] ?? { quantity: label }) }] : [];
  }
  return FILES.flatMap((name) =>
    groupsIn(folder, name).map((rows) => ({
      name: rows[0][0],
      source: 'real' as const,
      numbers: rows.flatMap(labelled),
    })),
  );
}
