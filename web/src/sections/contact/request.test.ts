import { expect, test } from 'vitest';
import vectors from '../../../../domain/testdata/contact_form.json';
import { invalidFields, type ContactRequest } from './request';

test.each(vectors.cases)(
  'the contact form with $with has the invalid fields $invalid',
  (vector) => {
    const { words, files, ...texts } = { ...vectors.valid, ...vector.with };
    const request = {
      ...texts,
      comment: 'Wort\n '.repeat(words),
      upload: Array.from({ length: files }, () => new File(['%PDF-'], 'Lebenslauf.pdf')),
      hasAcceptedPrivacy: true,
    };
    expect(invalidFields(request as ContactRequest)).toEqual(vector.invalid);
  },
);
