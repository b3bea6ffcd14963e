// What an article says of itself: in its link, its section, or a label on its title.
import type { Article } from '../../schema/article.js';

const OPINION = [
  'opinions?|op-?eds?|editorials?|columns?|columnists?|comment|commentary|commentisfree|viewpoints?|perspectives?|voices|essays?|leading articles?|point of view|my turn|soapbox',
  '(?:our|my|another|other) views?|guest (?:essay|column|post|opinion|view)s?|letters? (?:to|from) the editor|letters',
  'meinung|kommentare?|kolumnen?|gastbeitrag|leitartikel|éditos?|éditorial|chroniques?|opinión|columnas?|opinião',
  'colunas?|colunistas|opinioni|editoriale|editoriali|opinie|мнени[ея]|колонка|社论|社論|评论|評論|社説|コラム|オピニオン',
  'رأي|افتتاحية|संपादकीय|ओपिनियन',
].join('|');

const SECTION = new RegExp(`^(?:(?:[\\p{L}]+ )?opinions?(?: (?:and |& )?\\p{L}+)?|${OPINION})$`, 'iu');
const TITLE_LABEL = new RegExp(
  `^(?:[[(【](?:${OPINION})[\\])】]|(?:\\p{L}+ )?(?:${OPINION})(?: ?[:：|｜]| [-–—/] ))|(?:[|｜] ?|[-–—] |[[(])(?:${OPINION})[\\])]?(?: [|–—-] .{1,40})?$`,
  'iu',
);

function sectionsIn(url = ''): string[] {
  const address = URL.parse(url);
  if (!address) return [];
  // The last part of a path is the article's own name.
  const folders = address.pathname.split('/').filter(Boolean).slice(0, -1);
  const parts = address.hostname.split('.').slice(0, -2).concat(folders);
  return parts.concat(parts.filter((part) => /[-_]/.test(part)).map((part) => part.replace(/[-_]/g, ' ')));
}

/** Whether its publisher marks it as opinion. */
export function isLabelledOpinion({ title, url, source, section }: Article): boolean {
  const sections = [...(section?.split(/ ?[,/>|] ?/) ?? []), ...sectionsIn(url)];
  return sections.some((name) => SECTION.test(name)) || TITLE_LABEL.test(title) || TITLE_LABEL.test(source ?? '');
}

const COLUMN_NOTE =
  /\bis an? (?:[\w-]+ ){0,3}columnist\b|\b(?:[Hh]is|[Hh]er) column (?:appears|runs)\b|\b(?:views|opinions) (?:\w+ ){0,4}are (?:(?:his|her|their|the (?:author|writer)['’]s) own|those of the (?:author|writer))/;

/** Whether a site's own sentence, such as a biography, says that the article is its writer's view. */
export const notesColumn = (boilerplate: string): boolean => COLUMN_NOTE.test(boilerplate);

const CLAIM_LABEL =
  /^(?:\d+\. )?(?:the )?(?:false |viral )?(?:myth|claim|rumou?r|fiction|misconception|hoax|what(?:['’]s| is| was)(?: being)? (?:claimed|shared)|mythos|mythe|mito|bulo|boato|bufala|behauptung|миф)(?: (?:no\. ?|#)?\d+| one| two| three| four| five)?(?: ?[:.]| [-–—]|$)/i;

/** Whether a sentence or a heading opens with a label such as "Myth:". */
export const labelsClaim = (text: string): boolean => CLAIM_LABEL.test(text);
