import { expect, test } from 'vitest';
import { indented, moved, outdented, toRows, without, type Item } from './tree';

function item(key: string, ...children: Item[]): Item {
  return { key, label: key, type: 'LABEL', target: '', isEnabled: true, children };
}

function outline(items?: Item[]): string | undefined {
  const write = ({ key, children }: Item) => (children[0] ? `${key}(${outline(children)})` : key);
  return items?.map(write).join(' ');
}

const tree = [item('a', item('b', item('c')), item('d')), item('e'), item('f', item('g'))];
const rowOf = (key: string) => toRows(tree).find((row) => row.item.key === key)!;

test.each([
  ['a', 'e', 0, 'e a(b(c) d) f(g)'],
  ['e', 'a', 2, 'e a(b(c) d) f(g)'],
  ['e', 'c', 0, 'a(b(e c) d) f(g)'],
  ['f', 'e', 2, 'a(b(c) d f(g)) e'],
  ['f', 'c', 2, undefined],
])('%s dropped on %s at depth %i gives %s', (key, over, depth, expected) => {
  expect(outline(moved(tree, key, over, depth)?.items)).toBe(expected);
});

test('no move loses an item or makes a fourth level', () => {
  const keys = [...'abcdefg'];
  const moves = keys.flatMap((key) =>
    keys.flatMap((over) => [0, 1, 2, 3].flatMap((depth) => moved(tree, key, over, depth) ?? [])),
  );
  expect(moves.length).toBeGreaterThan(100);
  for (const rows of moves.map(({ items }) => toRows(items))) {
    expect(rows.map((row) => row.item.key).sort()).toEqual(keys);
    expect(Math.max(...rows.map((row) => row.depth))).toBeLessThan(3);
  }
});

test('indenting, outdenting and removing keep the other items in place', () => {
  expect(outline(indented(tree, rowOf('e')))).toBe('a(b(c) d e) f(g)');
  expect(indented(tree, rowOf('b'))).toBeUndefined();
  expect(outline(outdented(tree, rowOf('b')))).toBe('a(d) b(c) e f(g)');
  expect(outdented(tree, rowOf('e'))).toBeUndefined();
  expect(outline(without(tree, 'b'))).toBe('a(c d) e f(g)');
});
