/** A quantity as one sentence states it. */
export interface Mention {
  /** What is measured, in plain words: "dead", "turnout", "damage". */
  measure: string;
  /** "%" or a currency sign. Absent for a count. */
  unit?: string;
  /** Who or what is counted, unless it is people at large: "soldiers", "homes". */
  subject?: string;
  /** The place, or for votes and bids the holder, that the figure belongs to. */
  scope?: string;
  /** All the names that its clause ties it to. */
  names?: string[];
  /** The weekday on which it happened, in lower case, or "today" or "yesterday". */
  day?: string;
  value: number;
  /** The value that the sentence says it had before: "up from 12". */
  previous?: number;
  /** The sentence says that the figure has moved. */
  move?: 'up' | 'down' | 'revised';
  /** "About 200" or "more than 200". */
  rounded?: boolean;
  /** Others may count more without disagreeing: "at least 12", or "12, including the gunman". */
  isOpen?: boolean;
  /** It only describes something: "the storm, which killed 12". */
  isAside?: boolean;
  /** It stands outside the main statement: "schools shut as the toll passed 12". */
  isSubordinate?: boolean;
  /** Stated as a running total: "the death toll stands at 12". */
  total?: boolean;
  /** Worded as a sum so far: "12 have now died". */
  cumulative?: boolean;
  /** The measure does not say what the figure is of, so only the same wording shows it to be the same figure. */
  vague?: boolean;
}

/** What the words next to a number say. The rest of a mention comes from its clause. */
export type Sense = Pick<Mention, 'measure' | 'subject' | 'total' | 'vague' | 'move'>;
