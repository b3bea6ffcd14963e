import { wordSet } from '../../text/stop-words.js';
import { withForms } from './claim-words.js';

/** Something that news counts, with its wordings. `_` joins two words, between which an article may stand. */
export interface Measure {
  name: string;
  of: 'people' | 'things' | 'money' | '%';
  /** Said of what is counted: "12 were *injured*", "*injuring* 12". */
  verbs: ReadonlySet<string>;
  /** Only after the number: "12 *died*". */
  states: ReadonlySet<string>;
  /** "12 *injuries*", or "the *toll* rose to 12". */
  nouns: ReadonlySet<string>;
  /** It falls only when a report says that it was revised. */
  onlyGrows: boolean;
}

/** Each row is `name: verbs / states / nouns`. A `+` marks a measure that only grows. */
const ROWS: Record<Measure['of'], string> = {
  people: `
    +dead: kill drown slain lives_of fatally_shot shot_dead / dead died die dies perished drowned lost_lives / deaths death fatalities fatality lives toll
    +injured: injure wound hurt / suffered_injuries sustained_injuries for_injuries / injuries injury
    missing: / missing unaccounted /
    trapped: trap strand / /
    +rescued: rescue / to_safety /
    +evacuated: evacuate evacuation_of / fled flee left_homes from_homes leave_homes moved_out under_evacuation / evacuees evacuations
    +displaced: displace / homeless /
    +arrested: arrest detain / into_custody / arrests
    in hospital: hospitalize hospitalise / to_hospital to_hospitals in_hospital in_hospitals / hospitalizations
    +cases: infect sicken / ill tested_positive / cases infections illnesses caseload
    without power: power_to electricity_to out_for / without_power without_electricity lost_power lost_electricity /`,
  things: `
    +destroyed: destroy / /
    +damaged: damage / /
    +flooded: flood inundate / /
    +burned: burn burnt scorch char blacken / /
    +cancelled: cancel scrap / grounded /
    closed: close shut / /
    +recovered: recover / /
    +recalled: recall / /
    spilled: spill spilt leak gush spew release / escaped escaping flowing pouring /`,
  money: `
    damage: / / damage
    losses: / / losses
    cost: cost / / cost costs
    fine: fine / / fine penalty
    offer: bid offer / / bid offer
    raised: raise / / donations
    settlement: / / settlement
    compensation: / / compensation
    reward: / / reward
    jackpot: / / jackpot
    bail: / / bail
    ransom: / / ransom`,
  '%': `
    turnout: / / turnout
    contained: contain / / containment
    counted: count / precincts_reporting /
    unemployment: / / unemployment jobless
    inflation: / / inflation
    interest rate: / / interest
    pay offer: / / offer
    share of the vote: / of_vote of_votes /`,
};

export const MEASURES: readonly Measure[] = Object.entries(ROWS).flatMap(([of, rows]) =>
  [...rows.matchAll(/(\+?)(\w[\w ]*):(.*)\/(.*)\/(.*)/g)].map(([, plus, name, verbs, states, nouns]) => ({
    name,
    of: of as Measure['of'],
    verbs: withForms(verbs),
    states: wordSet(states),
    nouns: wordSet(nouns),
    onlyGrows: plus === '+',
  })),
);

export const isWordOf = ({ verbs, states, nouns }: Measure, word: string): boolean =>
  verbs.has(word) || states.has(word) || nouns.has(word);

/** Those who count, and what they do. */
export const COUNTING = withForms(`
  have has had remain confirm known record count list identify log verify number involve affect cover figure official authority police ministry
  agency government department latest final overall
`);

/** These may stand between a count and what is said of it: "12 are *known to* have died". */
export const LINKS = withForms(`
  remain report confirm known said found left list as to treat taken sent admitted rushed fallen fell order force told
  pronounce declare brought thought believe
`);

/** Each names a running total. */
export const TOTALS = wordSet('toll number count total tally caseload estimate');

export const RISES = withForms(
  'rise rose risen raise climb grow grew grown jump increase mount bring brought take took push double triple soar widen swell expand spread sweeten lift deepen extend boost surge leap balloon rally up',
);
export const FALLS = withForms(
  'fall fell fallen lower drop cut reduce narrow shrink shrank shrunk ease slow plunge tumble slide slid slip slump sink sank dip dwindle trim pare scale down',
);
export const REVISIONS = withForms('revise correct recount');
/** A total does these to its value, or stands "at" it by them. */
export const REACHES = withForms(
  'reach hit top pass surpass exceed total stand stood put estimate set is was are were be',
);

/** Next to a count, each makes it a step towards the whole. */
export const STEPS = wordSet('another further additional extra new more fewer daily');
/** Each makes a count a part of the whole, or a step towards it. */
export const PARTS: ReadonlySet<string> = new Set([
  ...STEPS,
  ...wordSet('other others suspected possible serious minor seriously critically badly slightly including among by'),
]);

/** Each shows that a sentence is of another time or event, or gives what is usual. */
export const OTHER_EVENTS = wordSet(`
  ago previously initially originally separate separately unrelated similar elsewhere alone annually average
  typically typical usually normally comparison
`);
/** These do so only before the figure: "the worst such fire killed 80". */
export const RECORDS = wordSet('worst deadliest record previous');

/** Each shows that a number is aimed at, foreseen, imagined or untrue. */
export const SUPPOSITIONS = withForms(`
  expect forecast predict project model target goal aim hope fear warn need want seek sought scenario simulate drill
  exercise imagine assume maximum capacity rumour rumor deny false wrongly near approach
`);

/** The reach of a count that has no place of its own. */
export const REGIONS = new Map(
  Object.entries({
    'the world': 'world worldwide global globally globe countries',
    'the state': 'statewide',
    'the country': 'nationwide nationally national',
  })
    .flatMap(([region, words]) => words.split(' ').map((word) => [word, region] as const))
    .concat(['north', 'south', 'east', 'west', 'region'].map((word) => [word, `the ${word}`])),
);

/** Words for all whom an event befalls, which reports use in turn. Any other word names only some of them. */
export const EVERYONE = withForms(`
  people person other victim individual passenger resident worker miner villager customer home house household property
  family employee climber hiker patient pilgrim migrant protester demonstrator guest fishermen tourist
`);

/** Those who may be hurt or held, besides everyone, other known persons and the words that end as these do. */
export const GROUPS = withForms(
  'children men women people crew staff troops forces personnel police youth adult marine rebel',
);
/** These are mostly counted apart from an event's other victims. */
export const SUBGROUPS = wordSet('children women officers soldiers firefighters crew staff guards');
export const PERSON_ENDINGS = /(?:[eo]r|ist|[ae]nt|[ie]an|ee|m[ae]n|al|ie)s?$/;

/** Reports differ on whether a toll counts these. */
export const ATTACKERS = withForms('gunman gunmen shooter attacker suspect bomber assailant killer shooting');

export const EPIDEMICS = withForms(
  'outbreak epidemic pandemic disease virus coronavirus covid covid-19 flu fever measles cholera ebola infection',
);
/** With one of these, "cases" are of a disease. */
export const DISEASES: ReadonlySet<string> = new Set([...EPIDEMICS, ...withForms('confirm health')]);

export const FIRES = withForms('fire wildfire bushfire blaze flame');
export const AREAS = wordSet('acres hectares');
export const VOLUMES = wordSet('barrels gallons litres liters tonnes tons kilograms kilos');
export const DURATIONS = withForms('second minute hour day week month year decade century time');
