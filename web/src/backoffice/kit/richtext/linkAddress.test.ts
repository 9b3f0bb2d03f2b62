import { expect, test } from 'vitest';
import { linkAddress } from './linkAddress';

test.each([
  ['/kontakt', '/kontakt'],
  ['#team', '#team'],
  [' tel:+431234 ', 'tel:+431234'],
  ['www.example.com/karte', 'https://www.example.com/karte'],
  ['post@example.com', 'mailto:post@example.com'],
  ['javascript:alert(1)', undefined],
  ['data:text/html,a.b', undefined],
  ['//example.com', undefined],
  ['zwei Wörter', undefined],
])('%s becomes %s', (typed, address) => {
  expect(linkAddress(typed)).toBe(address);
});
