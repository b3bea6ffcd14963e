// The two kinds of example files in models/judgements/examples.
import { existsSync, readFileSync } from 'node:fs';
import { NewsfoldError } from '../../../schema/errors.js';
import { hash32 } from '../../../schema/hash.js';
import { type Random, seededRandom, shuffled } from '../../../schema/random.js';

export interface Invented {
  /** Its line in the file, so that wordings of one line are held out together. */
  line: string;
  text: string;
  language: string;
  isYes: boolean;
}

export const linesOf = (text: string): string[] => text.split('\n').filter((line) => line !== '' && line[0] !== '#');
const linesIn = (file: string): string[] => (existsSync(file) ? linesOf(readFileSync(file, 'utf8')) : []);

const CHOICE = /\{([^{}]*)\}/g;

/** Enough wordings of "a {b|c}" to use every choice. */
function wordingsOf(line: string, random: Random): string[] {
  const choices = [...line.matchAll(CHOICE)].map(([, list]) => shuffled(list.split('|'), random));
  return Array.from({ length: Math.max(1, ...choices.map(({ length }) => length)) }, (_, n) => {
    let place = 0;
    return line.replace(CHOICE, () => choices[place][n % choices[place++].length]).replace(/ {2,}/g, ' ');
  });
}

/** The invented people and places, which must not become signs of anything. */
const CAST =
  /\b(?:Varrow|Tessel|Arlen|Sorel|Norvane|Ann|Lee|Imre|Sallow|Lena|Orsk|Anton|Marta|Velk|Hugo|Brandt|Halden|Harbour|Courier|Dana|Whitlock|Tom|Okafor)\b/g;

/** Invented sentences, each under a heading such as "[yes en]". */
export function readInvented(file: string): Invented[] {
  let heading: RegExpExecArray | undefined;
  return linesIn(file).flatMap((line) => {
    const next = /^\[(yes|no) ([a-z]{2,3})\]$/.exec(line);
    heading = next ?? heading;
    if (!heading) throw new NewsfoldError('invalid-record', `${file} must start with a heading such as "[yes en]"`);
    const [, answer, language] = heading;
    const texts = next ? [] : wordingsOf(line, seededRandom(hash32(line)));
    return texts.map((text) => ({
      line,
      text: text.replace(CAST, (name) => name + (hash32(text) % 36 ** 3).toString(36)),
      language,
      isYes: answer === 'yes',
    }));
  });
}

/** Names a sentence of a publisher without holding its words. */
export const sentenceKey = (articleId: string, sentence: string): string =>
  `${articleId} ${hash32(sentence).toString(36)}`;

/** Labels on real sentences, by `sentenceKey`: lines of that key and "yes" or "no". */
export function readLabels(file: string): Map<string, boolean> {
  return new Map(linesIn(file).map((line) => [line.slice(0, line.lastIndexOf(' ')), line.endsWith(' yes')]));
}

export interface InventedArticle {
  line: string;
  title: string;
  /** `isRefuted` is absent where it may go either way. */
  sentences: { text: string; isRefuted?: boolean }[];
}

export function readInventedArticles(file: string): InventedArticle[] {
  return linesIn(file).map((line) => {
    const [title, ...parts] = line.split(' // ');
    const sentences = parts.map((part) => ({
      text: part.replace(/^[!~]/, ''),
      isRefuted: part[0] === '~' ? undefined : part[0] === '!',
    }));
    return { line, title, sentences };
  });
}
