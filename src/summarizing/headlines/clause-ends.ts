// Where a sentence may be cut short and still be whole and true.
import { INTRANSITIVES, isReport } from '../../english/lexicon/word-classes.js';
import { type Clause, isNominal, isVerbal, type Reading, type Word } from '../../english/reading/structure.js';

export interface End {
  /** The first word that is left out. */
  end: number;
  /** Whether only a whole aside or added clause is. */
  isClean: boolean;
}

const SPEAKING = /^(?:sa(?:id|ys?)|report(?:s|ed|edly)|according to|citing|alleged(?:ly)?|claim(?:s|ed)|writes|told)$/;
const BACKGROUND = /^(?:after|amid|despite|during|while|because|because of)$/;
const SPAN = /^(?:moment|second|minute|hour|day|week|month|year|decade)s?$/;
const SETTING = /^(?:in|at|near|outside|in connection with)$/;

const isSuperlative = ({ tags, lower }: Word): boolean =>
  tags[0] === 'JJS' || /^(?:most|least|first|only)$/.test(lower);

export const isBreak = ({ kind, key, isHyphenated, quotation }: Word): boolean =>
  kind === 'mark' && quotation === 0 && !isHyphenated && /^[,;:(-]$/.test(key);

/** The places before which a clause may end. A place or a description is cut only where nothing else would do. */
function placesToEnd({ words, clauses }: Reading, { verb, isPassive }: Clause, limit: number): End[] {
  const opensClause = (word: Word | undefined): boolean => word?.clause !== undefined && isVerbal(word);
  const ends = words.slice(verb.index + 1, limit).flatMap((word) => {
    const { index, key, kind, quotation, isHyphenated } = word;
    const [last, next] = [words[index - 1], words[index + 1]];
    const isWhole =
      (last.phrase?.head === last && last.kind !== 'determiner') ||
      (last === verb && (isPassive || INTRANSITIVES.has(verb.lower)) && key !== 'and') ||
      (last.quotation > 0 && quotation === 0);
    if (quotation > 0 || isHyphenated || !isWhole || !next) return [];
    const clause = clauses.find(({ marker }) => marker === word);
    const isListed =
      key === ',' &&
      (next.phrase !== undefined || next.kind === 'conjunction') &&
      !opensClause(words[index + 2]) &&
      words
        .slice(index + 1, index + 7)
        .some((one) => one.kind === 'conjunction' || (one.key === ',' && next.kind !== 'name'));
    if (last.kind === 'number' && next.kind === 'number') return [];
    const isClean =
      (isBreak(word) && !isListed && key !== ':' && (key !== '(' || !words.slice(index).some(isVerbal))) ||
      // "Two hours after…" is one phrase.
      (BACKGROUND.test(key) && !SPAN.test(last.lower)) ||
      (key === 'as' && clause?.isTensed === true) ||
      (key === 'and' && next.clause?.follows !== undefined && isVerbal(next));
    // "The largest rise" needs its "in a year".
    const isLoose =
      last !== verb &&
      !words.slice(verb.index, index).some(isSuperlative) &&
      ((SETTING.test(key) && isNominal(last)) ||
        kind === 'relative' ||
        (key === 'that' && last.kind === 'noun' && opensClause(next)));
    return isClean || isLoose ? [{ end: index, isClean }] : [];
  });
  return [...ends, { end: limit, isClean: true }];
}

/** Whether a cut here would leave a clause begun and without its verb: "says that the bombs, which…". */
function losesVerb({ words, clauses }: Reading, { verb: main }: Clause, end: number): boolean {
  const isKept = ({ index }: Word, after: Word): boolean => index > after.index && index < end;
  const opener = words.findLast((word) => word.kind === 'subordinator' && word.key === 'that' && isKept(word, main));
  const hasVerb = (after: Word): boolean =>
    clauses.some(({ verb, isTensed, link }) => isTensed && link !== 'relative' && isKept(verb, after));
  // In "weapons used by Tessel…" the reading may take "used" for the verb.
  const isMisread = ({ verb, helpers, isTensed }: Clause): boolean =>
    isTensed && helpers.length === 0 && isKept(verb, main) && words[verb.index + 1]?.key === 'by';
  const isCutOff = ({ verb, link, subjects: [subject] }: Clause): boolean =>
    link === 'complement' && verb.index >= end && subject !== undefined && isKept(subject.head, main);
  return (opener !== undefined && !hasVerb(opener)) || clauses.some((clause) => isMisread(clause) || isCutOff(clause));
}

/** The reading may miss a speaker, and `verify` with it. What follows "but" may undo the rest. */
const isReservation = ({ quotation, lower }: Word, main: Clause): boolean =>
  quotation === 0 && (lower === 'but' || (!isReport(main.verb) && SPEAKING.test(lower)));

/** Where a main clause may end, at `limit` or before. Words from `kept` on stay in any case. */
export const endsOf = (reading: Reading, main: Clause, limit: number, kept: number): End[] =>
  placesToEnd(reading, main, limit).filter(
    ({ end }) =>
      end > main.verb.index &&
      !losesVerb(reading, main, end) &&
      !reading.words.slice(end, kept).some((word) => isReservation(word, main)),
  );
