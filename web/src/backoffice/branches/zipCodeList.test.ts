import { expect, test } from 'vitest';
import { readZipCodeList } from './zipCodeList';

test.each([
  ['1010, 1020;1030\n1010 ', ['1010', '1020', '1030']],
  ['1010\tWien, Innere Stadt\r\nA-1020 Wien', ['1010', '1020']],
  ['1010 – 1050, 1060 bis 1090, 12*', ['1010-1050', '1060-1090', '12*']],
  ['- 1010\n- 1090', ['1010', '1090']],
  ['1O70', ['1O70']],
  [' ', []],
])('reads %j', (text, entries) => {
  expect(readZipCodeList(text)).toEqual(entries);
});
