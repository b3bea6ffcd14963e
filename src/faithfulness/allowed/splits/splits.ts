import { isReport } from '../../../english/lexicon/word-classes.js';
import { readSentence } from '../../../english/reading/read.js';
import type { Word } from '../../../english/reading/structure.js';
import { matchesOf } from '../../../text/matches.js';
import { capitalized, type Edit } from '../../edit.js';
import { coordinatedOpener, furtherClaimOpener } from './coordination.js';
import { actOpener, relativeOpener } from './descriptions.js';
import { participleOpener } from './participles.js';
import { endsWhole, type Opener, type Parts } from './parts.js';

// A long sentence becomes two, and loses no word. Its second part must owe nothing to a speaker, a hedge or a denial
// in the first, nor the first to one in the second.

const OPENS_PART = /(?:[a-z]+ly |also )?[a-z]+ing|which|who|and|but|yet|though|although|a /;
const SEAM = new RegExp(
  `(?:,(?<closer>["”]?) | ?(?:—|--| – ) ?)(?=${OPENS_PART.source})|; (?=\\S)| (?=and that )`,
  'g',
);
const DASH = /—|--| – /;
const LEAST_PART_WORDS = 7;

function openerOf(parts: Parts, seam: string): Opener | undefined {
  const [{ key, lower }, next] = parts.tail;
  if (key === 'and' && next.key === 'that') return furtherClaimOpener(parts);
  if (seam[0] === ';' || /^(?:and|but|yet|although)$/.test(key)) return coordinatedOpener(parts);
  if (/^(?:who|which)$/.test(lower)) return relativeOpener(parts);
  return participleOpener(parts) ?? actOpener(parts);
}

/** "…, police said" or "…, according to a report" at the end may vouch for both parts. */
const endsInSpeaker = (tail: readonly Word[]): boolean =>
  tail.some(
    (word, at) =>
      word.quotation === 0 &&
      isReport(word) &&
      (word.key === 'according to' || tail.slice(0, at).some(({ key }) => key === ',' || key === '-')),
  );

export function splitEdits(quote: string): Edit[] {
  if (!/[.]["”]?$/.test(quote) || /\.{3}$/.test(quote)) return [];
  return matchesOf(quote, SEAM).flatMap(({ 0: seam, index: start, groups = {} }): Edit[] => {
    const { words } = readSentence(quote);
    const tail = words.filter((word) => word.start >= start + seam.length);
    if (Math.min(tail.length, words.length - tail.length - 1) < LEAST_PART_WORDS || tail[0].quotation > 0) return [];
    const before = quote.slice(0, start);
    const isInBrackets =
      before.split('(').length !== before.split(')').length ||
      before.split(DASH).length === 2 ||
      (DASH.test(seam) && DASH.test(quote.slice(tail[0].start)));
    if (isInBrackets || endsInSpeaker(tail)) return [];
    // The stop goes inside a closing quotation mark.
    const from = start - Number(/[^.!?]["”]$/.test(before));
    const stop = `${before.endsWith('.') ? '' : '.'}${quote.slice(from, start)}${groups.closer ?? ''}`;
    const headText = quote.slice(0, from) + stop;
    const parts = { quote, headText, head: readSentence(headText), tail };
    const opener = endsWhole(parts.head) && openerOf(parts, seam);
    if (!opener) return [];
    // Without an opener, the second part's own first letter becomes a capital.
    const opening = capitalized(opener.text + quote.slice(opener.end, opener.end + 2)).slice(
      0,
      opener.text.length || 1,
    );
    return [{ kind: 'split', start: from, end: opener.end + Number(!opener.text), text: `${stop} ${opening}` }];
  });
}
