export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

/** The fields of `record` that `blank` has too, without the `__typename`s that inputs refuse. */
export function valuesOf<Values extends object>(record: NoInfer<Values>, blank: Values): Values {
  const picked = Object.fromEntries(Object.entries(record).filter(([key]) => key in blank));
  const json = JSON.stringify(picked, (key, value: unknown) =>
    key === '__typename' ? undefined : value,
  );
  return JSON.parse(json) as Values;
}

/** Sending only these keeps what a colleague has changed in other fields. */
export function changedFields<Input extends object>(before: Input, after: Input): Partial<Input> {
  const changed = Object.entries(after).filter(
    ([key, value]) => !isSame(value, Reflect.get(before, key)),
  );
  return Object.fromEntries(changed) as Partial<Input>;
}
