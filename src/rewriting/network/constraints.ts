import type { Style } from '../../schema/settings/rewriting.js';
import { isEntity } from '../generalization/generalizer.js';
import { type Generalized, isPlaceholder } from '../restoration/restore.js';
import { NUMBER, type Token, UNKNOWN } from '../tokens.js';
import { type ActionSpace, isSpanOpen, toOutputs } from './actions.js';
import type { Hypothesis } from './search.js';
import { COPIED_ID, END_ID, MARKS, type Vocabulary } from './vocabulary.js';

export type Permits = (hypothesis: Hypothesis, action: number) => boolean;

/** An unsure network finds ending at once likelier than any one way of going on. */
const LEAST_TOKENS: Record<Style, number> = { careful: 3, tight: 3, headline: 7 };

const SCALE = /^(?:hundred|thousand|million|billion|trillion|percent|%)$/;

/** Whether a cut between two neighbours would change what either says, as in "$|5|million" and "did|n't". */
function isBound(token: Token | undefined, next: Token | undefined): boolean {
  if (!token || !next) return false;
  if (next.word === "n't" || (token.word === NUMBER && SCALE.test(next.word))) return true;
  return !next.spaced && next.word === NUMBER && /\p{Sc}/u.test(token.text);
}

/** For the place before each token: whether a copied span may start or end there. */
function cuttablePlaces(tokens: readonly Token[]): boolean[] {
  let isBracketed = false;
  return tokens.map((token, index) => {
    const isInside = isBracketed;
    if (token.word === ')' || token.word === '(') isBracketed = token.word === '(';
    return !isInside && !isBound(tokens[index - 1], token);
  });
}

/** What a network may do next: names and numbers come from the source, and a sentence keeps the source's order. */
export function createConstraints(
  space: ActionSpace,
  vocabulary: Vocabulary,
): (source: Generalized, style: Style) => Permits {
  const { writable, copies } = space;
  const names = new Set(vocabulary.names);

  function mayWrite(id: number, { symbols }: Generalized, actions: readonly number[]): boolean {
    const symbol = vocabulary.symbols[id];
    if (id === actions[actions.length - 1] && !isPlaceholder(symbol)) return false;
    if (symbol === UNKNOWN || symbol === NUMBER || isEntity(symbol) || names.has(symbol)) {
      const written = actions.filter((action) => action === id).length;
      return !copies && written < symbols.filter((other) => other === symbol).length;
    }
    return id >= MARKS.length;
  }

  return (source, style) => {
    const cuttable = [...cuttablePlaces(source.tokens), true];
    // Position i holds token i - 1, and the end mark follows the last.
    const end = source.tokens.length + 1;
    const least = Math.min(LEAST_TOKENS[style], Math.ceil(source.tokens.length / 3));
    return ({ actions, step }, action) => {
      const [last, position] = [step.position, action - writable];
      const ends = copies ? position === end : action === END_ID;
      if (ends) return toOutputs(space, source, [...actions, action]).length >= least;
      if (isSpanOpen(step)) return position >= last && cuttable[position];
      if (action < writable) return mayWrite(action, source, actions);
      // Two spans that touch are one.
      const touches = position === last + 1 && step.symbol === COPIED_ID;
      if (touches || !cuttable[position - 1]) return false;
      return style === 'headline' ? !actions.includes(action) : position > last;
    };
  };
}
