import { readSentence } from '../../english/reading/read.js';
import { isStatement } from '../../english/reading/statement.js';
import { applyEdits, cut, type Edit } from '../edit.js';
import { limitsClaim } from './asides.js';

// A figure that has moved on can be cut out, where the rest of its sentence claims no more without it.

const NUMBER = String.raw`(?:\p{Sc}?\d[\d,.]*\d|\p{Sc}?\d|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?)(?:%| per ?cent|[mb]n?\b| [mb]illion)?`;
const FROM = `from (?:(?:an?|the|earlier|initial|previous|estimated?|figure|count|toll|of|about|at least) )*${NUMBER}`;
const FROM_OLD_TO_NEW = new RegExp(` ${FROM}(?= to (?:[a-z]+ ){0,2}${NUMBER})`, 'iu');
const NOT_OLD = `, (?:compared (?:with|to)|not|rather than|instead of) (?:(?:the|an|earlier|initial) )*${NUMBER}`;
const UP_FROM_OLD = new RegExp(
  `(?:(?:,? (?:revised )?(?:up|down)|(?<=${NUMBER}(?: [a-z]+){0,2}),?) ${FROM}|${NOT_OLD})(?: [^,;.]{1,40})?(?=[,;.]|$)`,
  'iu',
);

const CASUALTIES = '(?:kill|injur|wound|trapp|destroy|displac)';
/** ", injuring twelve people", up to the sentence's end or its attribution. */
const OUTCOME = new RegExp(
  String.raw`(?:,(?: and)? (?:${CASUALTIES}|leav|forc|claim|caus)ing| and (?:${CASUALTIES}ed|left)) (?:[^,]|,(?=\d))+?(?=(?:, (?:[^,]{1,60} (?:said|says)|according to)[^,]*)?\.$)`,
);
/** "Twelve people were injured when ". */
const OUTCOME_FIRST = /^(?:[^,]|,(?=\d)){5,90}? (?:when|after) (?=(?:an?|the) )/;

const COUNTED = String.raw`(?:(?:at least|about|more than|some) )?${NUMBER}(?: (?!and\b)[a-z]+)?`;
const STATE = '(?:dead|died|killed|injured|wounded|hurt|missing)';
/** One of two outcomes: "*killed nine people and* injured 20", "nine died *and 20 were injured*". */
const ONE_OUTCOME = [
  `${CASUALTIES}(?:ed|ing) ${COUNTED} and (?=${CASUALTIES})`,
  ` and ${CASUALTIES}(?:ed|ing) ${COUNTED}(?=[,.]| (?:in|on|at|when|after) )`,
  ` and ${COUNTED}(?: (?:were|are|have been))? ${STATE}\\b(?! (?:or|and) )`,
  `^${COUNTED}(?: (?:were|are|have|have been))? ${STATE} and (?=${NUMBER} (?:people )?(?:were|are|have) )`,
].map((pattern) => new RegExp(pattern, 'iu'));

function cutsAt(quote: string, patterns: readonly RegExp[]): Edit[] {
  return patterns.flatMap((pattern) => {
    const found = pattern.exec(quote);
    if (!found) return [];
    const edit = cut('figure', found.index, found.index + found[0].length);
    const lost = readSentence(quote).words.filter(({ start, end }) => start >= edit.start && end <= edit.end);
    const isFormer = pattern === UP_FROM_OLD;
    const isSafe =
      lost.some(({ kind }) => kind === 'number') &&
      lost.every((word) => word.quotation === 0 && (!limitsClaim(word) || (isFormer && word.key === 'not')));
    return isSafe && isStatement(readSentence(applyEdits(quote, [edit]))) ? [edit] : [];
  });
}

/** ", up from 12" and the "from 12" of "rose from 12 to 17". */
export const formerValueCuts = (quote: string): Edit[] =>
  / from |, (?:compared|not|rather|instead) /.test(quote) ? cutsAt(quote, [FROM_OLD_TO_NEW, UP_FROM_OLD]) : [];

/** The counts of harm that an event did, those that lose least first. */
export const outcomeCuts = (quote: string): Edit[] => cutsAt(quote, [...ONE_OUTCOME, OUTCOME, OUTCOME_FIRST]);
