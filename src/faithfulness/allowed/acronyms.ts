import { readSentence } from '../../english/reading/read.js';
import type { Word } from '../../english/reading/structure.js';
import { remembered } from '../../schema/remembered.js';
import { matchesOf } from '../../text/matches.js';
import type { Edit } from '../edit.js';

const ACRONYM = /^[A-Z]{3,6}$/;
const GLOSS = / \(([A-Z]{2,6})\)/g;
const SMALL_WORDS = '(?:(?:of|and|for|on|the|&) ){0,2}';

const longFormPattern = remembered(1_000, (acronym) => {
  const initials = [...acronym].map((letter, at) => (letter === 'O' && at > 0 ? `(?:O[a-z]+|of)` : `${letter}[a-z]+`));
  return new RegExp(`\\b${initials.join(`,? ${SMALL_WORDS}`)}\\b(?! (?:of |for )?[A-Z]|-)(?<! of)`);
});

/** The capitalized words of a text whose initials are the acronym, if they are a whole name. */
export function longFormIn(text: string, acronym: string): RegExpExecArray | null {
  // Each acronym's pattern is slow to compile, and few texts have its initials in a row. An O may stand for "of".
  const initials = text.match(/[A-NP-Z](?=[a-z])/g)?.join('') ?? '';
  return initials.includes(acronym.replaceAll('O', '')) ? longFormPattern(acronym).exec(text) : null;
}

/** The acronyms that a quote uses outside quotations, and does not explain. */
export function bareAcronymsOf(quote: string): Word[] {
  if (!/\b[A-Z]{3,6}\b/.test(quote)) return [];
  return readSentence(quote).words.filter(
    ({ text, quotation, start, end }) =>
      ACRONYM.test(text) &&
      quotation === 0 &&
      /^ ?$/.test(quote[start - 1] ?? '') &&
      /[ ,.]/.test(quote[end]) &&
      !longFormIn(quote, text),
  );
}

/** "The DOJ" becomes "The Department of Justice (DOJ)", which `context` spells out. */
export function acronymEdits(quote: string, context: string): Edit[] {
  return bareAcronymsOf(quote).flatMap(({ text, start, end, index, phrase }): Edit[] => {
    const long = longFormIn(context, text);
    const { words } = readSentence(quote);
    const [before, after] = [words[index - 1], words[index + 1]];
    // "An EPA rule" would need another article, and in "BBC News" the letters are part of a name.
    if (
      !long ||
      quote.endsWith(' v. ', start) ||
      before?.key === 'a' ||
      before?.kind === 'name' ||
      after?.kind === 'name'
    )
      return [];
    // In "the Customs Enforcement agency", the article is the agency's.
    const last = readSentence(context).words.find((word) => word.end === long.index + long[0].length);
    const hasArticle =
      last?.phrase?.head === last &&
      (last?.phrase?.words[0].kind === 'determiner' ||
        /\b[Tt]he (?:\S+ )?$|['’]s $/.test(context.slice(0, long.index)));
    const lacksArticle = phrase?.words.length === 1 && hasArticle;
    return [{ kind: 'acronym', start, end, text: `${lacksArticle ? 'the ' : ''}${long[0]} (${text})` }];
  });
}

/** "The Department of Justice (DOJ)" can do without its letters. */
export function glossCuts(quote: string): (Edit & { acronym: string })[] {
  return matchesOf(quote, GLOSS).flatMap(({ 0: gloss, 1: acronym, index: start }) => {
    const end = start + gloss.length;
    const isSpare = longFormIn(quote.slice(0, start), acronym) && !quote.slice(end).includes(acronym);
    const isQuoted = readSentence(quote).words.some(
      (word) => word.start > start && word.end < end && word.quotation > 0,
    );
    return isSpare && !isQuoted ? [{ kind: 'acronym' as const, start, end, text: '', acronym }] : [];
  });
}
