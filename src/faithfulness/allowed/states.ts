import { PARTY_JOINT, stateName } from '../../english/lexicon/states.js';
import { readSentence } from '../../english/reading/read.js';
import { matchesOf } from '../../text/matches.js';
import type { Edit } from '../edit.js';
import { outsideQuotations } from './phrases.js';

// American papers' shorthand for states and parties, spelled out for everyone else.

const STATE = '[A-Z][A-Za-z.]{1,12}(?: [A-Z][a-z]+)?';
/** "Sen. Ann Roe (R-Ky.)" and "Sen. Ann Roe, R-Ky.,". */
const TAGGED = new RegExp(
  String.raw`(?<=^|[,:—] |\b[a-z]+ )(?<who>(?:Sen|Rep|Gov)\. (?:[A-Z][\p{L}.'’-]* ){1,2}[A-Z][\p{L}'’-]+(?<!['’]s?))(?: \( ?(?<party>[DR])${PARTY_JOINT}(?<state>${STATE}) ?\)|, (?<party2>[DR])[-–](?<state2>${STATE}),)(?=[ ,.])`,
  'gu',
);
/** Any other title keeps its place: "Speaker Ann Roe, a Kentucky Republican,". */
const AFTER_NAME = new RegExp(
  String.raw`(?<=[^'’]\p{Ll})(?: \( ?(?<party>[DR])${PARTY_JOINT}(?<state>${STATE}) ?\)|, (?<party2>[DR])[-–](?<state2>${STATE}),)(?= (?!and |or )[a-z])`,
  'gu',
);
const AFTER_TOWN =
  /(?<=\b(?:in|of|near|from|outside|to) (?:[A-Z][a-z.]+ ){0,2}[A-Z][a-z]+, )(?:[A-Z]\.[A-Z]a?|[A-Z][a-z]{1,4})\.(?=,| [a-z]|$)/g;
const ANY_TAG = new RegExp(`[( ][DRI]${PARTY_JOINT}[A-Z]`, 'g');
const MAY_HOLD_ONE = new RegExp(String.raw`${ANY_TAG.source}|, [A-Z][A-Za-z.]{1,4}\.`);

function tagOf({ party, party2, state, state2 }: Record<string, string> = {}): { isDemocrat: boolean; name?: string } {
  return { isDemocrat: (party ?? party2) === 'D', name: stateName(state ?? state2) };
}

function partyEdits(quote: string): Edit[] {
  // In a list of people, the tags' commas are the list's too.
  if (quote.match(ANY_TAG)?.length !== 1) return [];
  const titled = matchesOf(quote, TAGGED).flatMap(({ 0: found, index: start, groups }): Edit[] => {
    const { isDemocrat, name } = tagOf(groups);
    const text = `${isDemocrat ? 'Democratic' : 'Republican'} ${groups?.who} of ${name}`;
    const before = quote.slice(0, start);
    const isDescribed = /^(?:noun|adjective|determiner|name)$/.test(
      readSentence(quote).words.findLast(({ end }) => end <= start)?.kind ?? '',
    );
    // The tag's last comma may also close a phrase that opened the sentence.
    const isSure = name && !isDescribed && (!found.endsWith(',') || start === 0 || before.endsWith(', '));
    return isSure ? [{ kind: 'plain', start, end: start + found.length, text }] : [];
  });
  const tags = matchesOf(quote, AFTER_NAME);
  if (titled.length > 0 || tags.length !== 1) return titled;
  const [{ 0: found, index: start, groups }] = tags;
  const { isDemocrat, name } = tagOf(groups);
  const text = `, ${/^[AIO]/.test(name ?? '') ? 'an' : 'a'} ${name} ${isDemocrat ? 'Democrat' : 'Republican'},`;
  const isSubject = readSentence(quote).words.findLast(({ end }) => end <= start)?.phrase?.preposition === undefined;
  return name && isSubject ? [{ kind: 'plain', start, end: start + found.length, text }] : [];
}

export function stateEdits(quote: string): Edit[] {
  if (!MAY_HOLD_ONE.test(quote)) return [];
  const places = matchesOf(quote, AFTER_TOWN).flatMap(({ 0: found, index: start }): Edit[] => {
    const [name, end] = [stateName(found), start + found.length];
    return name && !found.startsWith(name)
      ? [{ kind: 'plain', start, end: end - Number(end === quote.length), text: name }]
      : [];
  });
  return outsideQuotations(quote, [...partyEdits(quote), ...places]);
}
