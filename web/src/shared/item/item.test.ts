import { expect, test } from 'vitest';
import vectors from '../../../../domain/testdata/choice_limits.json';
import { isPartValid, type Part } from './item';

test.each(vectors)(
  '$chosen of $minimum to $maximum options, optional: $isOptional, as on the server',
  ({ isOptional, minimum, maximum, chosen, isValid }) => {
    const part: Part = {
      name: 'Sorten',
      description: '',
      type: 'MULTISELECT',
      isOptional,
      minimumChoices: minimum,
      maximumChoices: maximum,
      options: [],
    };
    const values = ['A', 'B', 'C', 'D', 'E'].slice(0, chosen);
    expect(isPartValid(part, { values, uploads: [] })).toBe(isValid);
  },
);
