import { expect, test } from 'vitest';
import vectors from '../../../../domain/testdata/zip_codes.json';
import { areaCovering, readZipCode } from './zipCodes';

test.each(vectors)('$typed in $list, as on the server', ({ list, typed, read, isCovered }) => {
  expect(readZipCode(typed)).toBe(read);
  expect(areaCovering([{ zipCodes: list }], typed) !== undefined).toBe(isCovered);
});
