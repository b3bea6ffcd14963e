import { expect, it } from 'vitest';
import { plainText } from '../../src/articles/plain-text.js';

it.each([
  ['Ann Lee Joanna (Ann) Annette LeeWho runs Varrow? Council backs terminal MORE closed it.', 'Ann Lee closed it.'],
  ['Tom Lee Tom LeeVarrow council backs new terminal MORE left.', 'Tom Lee left.'],
  ['Tom McKay Thomas (Tom) Alan McKayVarrow council backs new terminal MORE left.', 'Tom McKay left.'],
  ['Orlo ORL, -1.13%, and Norvane Co. NOR, +4.62% sold more.', 'Orlo, and Norvane Co. sold more.'],
  ['Ann LeeAnn LeeVarrow council backs new terminal MORE’s plan failed.', 'Ann Lee’s plan failed.'],
  ['Imre de Sallow Imre de Sallow Varrow council backs new terminal MORE (D) left.', 'Imre de Sallow (D) left.'],
  ['MEMBER ARTICLE T hree senators left.', 'MEMBER ARTICLE Three senators left.'],
  ['T HE PORT is shut.', 'THE PORT is shut.'],
])('takes the layout out of %j', (rough, clean) => {
  expect([plainText(rough), plainText(clean)]).toEqual([clean, clean]);
});

it.each([
  'Ann Lee met Imre Lee at the port of Varrow on Tuesday. READ MORE',
  'B and Q shut its store.',
  'X CEO Ann Lee left.',
])('leaves %j alone', (text) => {
  expect(plainText(text)).toBe(text);
});
