import { RefusedError } from '../../../shared/api/errors';

/** Refuses a form as the server would, for the values without which no request can be put together. */
export function requireValues<Values extends object, Key extends keyof Values & string>(
  values: Values,
  ...fields: Key[]
): Values & { [Field in Key]: NonNullable<Values[Field]> } {
  const blank = fields.filter((field) => !String(values[field] ?? '').trim());
  if (blank.length > 0) {
    const message = 'Dieser Wert darf nicht leer sein.';
    throw new RefusedError(blank.map((field) => ({ field, message, code: 'REQUIRED' })));
  }
  return values as Values & { [Field in Key]: NonNullable<Values[Field]> };
}
