import { PARTY_JOINT } from '../../english/lexicon/states.js';
import { readSentence } from '../../english/reading/read.js';
import { matchesOf } from '../../text/matches.js';
import { cut, type Edit, type EditKind } from '../edit.js';

// Fixed phrases that add nothing, or have a plain twin. The classes are closed, so they need no reading to be found.

const CONNECTIVES =
  /^(?:(?:But|And|Yet)(?! for\b| to\b| then\b| so\b),?|(?:However|Meanwhile|Also|Still|Additionally|In addition|Moreover|Furthermore|Separately|Indeed|In fact|Nevertheless|Nonetheless|Notably|In the meantime|At the same time|Of course|Well|All the while|In the same way|By contrast|In contrast|Likewise|Similarly|In turn|To be sure|After all|In other words|Even so|That said|What['’]s more|Overall|On the other hand),|Meanwhile) (?=\S+ \S+ \S)|, (?:however|meanwhile|though|on the other hand|for (?:his|her|its|their) part),(?= [a-z])/g;

const AMOUNT = String.raw`(?:about |around |roughly )?(?:\p{Lu}{0,3}\p{Sc})?\d[\d.,]*`;
/** A ticker, a party and state, or an amount in another unit. */
const BRACKETED = new RegExp(
  String.raw`(?<=\p{L}\.?) \( ?(?:[A-Z]{2,8}: ?[A-Z.]{1,7}|[A-Z\d]{1,6}\.[A-Z]{1,2}|[DRI]${PARTY_JOINT}[A-Z][A-Za-z. ]{1,14}) ?\)|(?<=(?:\p{Sc}\d[\d.,]*(?:[mb]n?| [mb]illion)?|\d ?(?:miles|kilomet[er]+s|km|feet|ft|met[er]+s|acres|hectares|mph|kg|inches))) \(${AMOUNT} ?(?:[mb]n?|[mb]illion|miles|mi|kilomet[er]+s|km|km/h|kph|feet|ft|met[er]+s|m|acres|hectares|mph|kg|lbs?|pounds|inches|cm|mm)?(?:; ${AMOUNT}[mb]n?)?\)`,
  'gu',
);

const PLAIN_TWINS: [RegExp, string][] = [
  [/\bprior to\b/g, 'before'],
  [/\bin spite of\b/g, 'despite'],
  [/\bapproximately\b(?= \p{Sc}?\d)/gu, 'about'],
  [/\bin excess of\b(?= \p{Sc}?\d)/gu, 'more than'],
  [/\bpassed away\b/g, 'died'],
  [/\b(?:in|on|at) the \d[\d,]*00[ -]block of(?= [A-Z])/g, 'on'],
  [/\bin the (?:vicinity|area) of(?= [A-Z])/g, 'near'],
  [/\bdue to the fact that\b/g, 'because'],
  [/\bin the wake of\b/g, 'after'],
  [/(?<=\b(?:was|were|been) )transported(?= to )/g, 'taken'],
];
const MAY_BE_WORDY =
  /prior to|in spite|approximately|in excess|passed away|block of|y of|area of|the fact|wake of|transported/;

export function outsideQuotations(quote: string, edits: Edit[]): Edit[] {
  if (edits.length === 0 || !/["“‘]|(?:^| )'/.test(quote)) return edits;
  const { words } = readSentence(quote);
  return edits.filter(({ start }) => words.find(({ end }) => end > start)?.quotation === 0);
}

const matches = (quote: string, pattern: RegExp, kind: EditKind, text = ''): Edit[] =>
  outsideQuotations(
    quote,
    matchesOf(quote, pattern).map(({ 0: found, index }) => ({ ...cut(kind, index, index + found.length), text })),
  );

/** "In addition, Roe says, costs rose" has a speaker between commas, who cannot open the sentence so. */
const OPENS_WITH_SPEAKER = /^[^,"“]{1,40} (?:says?|said|added|adds|noted|notes|wrote|writes), /;

export const connectiveCuts = (quote: string): Edit[] =>
  matches(quote, CONNECTIVES, 'connective').map((edit) => {
    const speaker = edit.start === 0 ? OPENS_WITH_SPEAKER.exec(quote.slice(edit.end))?.[0] : undefined;
    return speaker ? { ...edit, end: edit.end + speaker.length, text: `${speaker.slice(0, -2)} ` } : edit;
  });

export const clutterCuts = (quote: string): Edit[] => (quote.includes('(') ? matches(quote, BRACKETED, 'clutter') : []);

export const plainWordings = (quote: string): Edit[] =>
  MAY_BE_WORDY.test(quote) ? PLAIN_TWINS.flatMap(([pattern, text]) => matches(quote, pattern, 'plain', text)) : [];
