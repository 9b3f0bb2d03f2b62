import { expect, test } from 'vitest';
import { definitionOf, definitions } from './definitions';
import { initialValue } from './stored';

const fileNames = (files: object) =>
  Object.keys(files).map((path) => /\w+(?=\.\w+(\.tsx)?$)/.exec(path)?.[0]);

test('every section has a definition, a component and stories', () => {
  const names = definitions.map(({ type }) => type.charAt(0).toUpperCase() + type.slice(1)).sort();
  expect(fileNames(import.meta.glob('../types/*.tsx')).sort()).toEqual(names);
  expect(fileNames(import.meta.glob('../../../../stories/sections/*.stories.tsx'))).toEqual(
    expect.arrayContaining(names),
  );
});

test('a new section starts with the defaults and the shared fields', () => {
  const definition = definitionOf('sectionColumnsTextImage');
  expect(definition && initialValue(definition.value)).toEqual({
    subtitle: '',
    title: '',
    text: '',
    buttons: [],
    images: [],
    imageSide: 'right',
    hasScrollArrow: true,
    anchor: '',
  });
});
