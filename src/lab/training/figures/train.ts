import { encodeClassifier, feature, type Weights } from '../../../articles/judgements/classifier.js';
import { JUDGES } from '../../../figures/judges/judges.js';
import { correctionClues, placementClues, statementClues } from '../../../figures/judges/mention-clues.js';
import { pairClues } from '../../../figures/judges/pair-clues.js';
import type { Sighting, TrackedFigure } from '../../../figures/tracking/figure.js';
import { isWithinReach } from '../../../figures/tracking/reach.js';
import { hash32 } from '../../../schema/hash.js';
import { chanceBy, fitWeights, type Strength } from '../judgements/fit.js';
import { describeScores } from '../judgements/scores.js';
import type { Group, Labelled } from './examples.js';

type Judge = (typeof JUDGES)[number];

export interface Question {
  clues: string[];
  isYes: boolean;
  weight?: number;
  group: Group;
  /** The sentences that it is about. */
  quotes: string[];
}

const FOLDS = 5;
/** Most numbers are stated, of their event, and no correction. The few others weigh more. */
const RARE_WEIGHT = 2;

export const STRENGTHS: Record<Judge, Strength> = {
  stated: { closeness: 0.1, leastWeight: 0.01, passes: 20 },
  'own-news': { closeness: 0.15, leastWeight: 0.01, passes: 20 },
  correction: { closeness: 0.3, leastWeight: 0.01, passes: 20 },
  'same-quantity': { closeness: 0.04, leastWeight: 0.01, passes: 30 },
};

const figureOf = ({ mention, opening, reading }: Sighting): TrackedFigure => ({
  ...mention,
  id: '',
  opening,
  readings: [reading],
});

/** A report that says that it corrects a figure is heard so by the judge of pairs. */
const heard = ({ sighting, isCorrection }: Labelled, earlier: Labelled): Sighting =>
  isCorrection && sighting.mention.value < earlier.sighting.mention.value
    ? { ...sighting, mention: { ...sighting.mention, move: sighting.mention.move ?? 'revised' } }
    : sighting;

/** Each number against each earlier one that could be a figure. */
function pairQuestions(group: Group): Question[] {
  const numbers = group.numbers.filter(({ quantity }) => quantity !== undefined);
  return numbers.flatMap((later, i) =>
    numbers.slice(0, i).flatMap((earlier) => {
      const [figure, sighting] = [figureOf(earlier.sighting), heard(later, earlier)];
      const quotes = [earlier.sighting, sighting].map(({ reading }) => reading.evidence.quote);
      const isAsked =
        (group.source === 'real' || earlier.quantity === numbers[0].quantity) &&
        quotes[0] !== quotes[1] &&
        isWithinReach(figure, sighting);
      const clues = isAsked && pairClues(figure, sighting);
      return clues ? [{ clues, isYes: earlier.quantity === later.quantity, group, quotes }] : [];
    }),
  );
}

export function questionsOf(judge: Judge, group: Group): Question[] {
  if (judge === 'same-quantity') return pairQuestions(group);
  if (group.source === 'repeated') return [];
  return group.numbers.flatMap(({ sighting, isStated, isOwnNews, isCorrection }) => {
    const { candidate, title, reading } = sighting;
    // Real corrections are so rare that real sentences count as none.
    const isYes = { stated: isStated, 'own-news': isOwnNews, correction: isCorrection ?? (isStated && false) }[judge];
    if (!candidate || isYes === undefined) return [];
    const clues =
      judge === 'stated'
        ? statementClues(candidate)
        : judge === 'own-news'
          ? placementClues(candidate, sighting)
          : correctionClues(candidate, title);
    const weight = isYes === (judge === 'correction') ? RARE_WEIGHT : 1;
    return [{ clues, isYes, weight, group, quotes: [reading.evidence.quote] }];
  });
}

const learn = (questions: readonly Question[], strength: Strength): Weights =>
  fitWeights(
    questions.map(({ clues, isYes, weight = 1 }) => ({ features: clues.map(feature), isYes, weight })),
    strength,
  );

/** Each question's chance, by a judge that did not see its story. */
export function heldOutChances(questions: readonly Question[], strength: Strength): number[] {
  const foldOf = ({ group }: Question): number => hash32(group.name) % FOLDS;
  const judges = Array.from({ length: FOLDS }, (_, fold) =>
    learn(
      questions.filter((question) => foldOf(question) !== fold),
      strength,
    ),
  );
  return questions.map((question) => chanceBy(judges[foldOf(question)], question.clues.map(feature)));
}

/** The bytes of each judge, by its file's name. */
export function trainFigures(groups: readonly Group[], report: (line: string) => void): Record<string, Buffer> {
  return Object.fromEntries(
    JUDGES.map((judge) => {
      const questions = groups.flatMap((group) => questionsOf(judge, group));
      const chances = heldOutChances(questions, STRENGTHS[judge]);
      for (const source of ['invented', 'real']) {
        const verdicts = questions.flatMap(({ isYes, group }, i) =>
          group.source === source ? [{ isYes, chance: chances[i] }] : [],
        );
        if (verdicts.some(({ isYes }) => isYes)) report(`${judge}, ${source}: ${describeScores(verdicts)}`);
      }
      return [`${judge}.bin`, encodeClassifier([learn(questions, STRENGTHS[judge])])];
    }),
  );
}
