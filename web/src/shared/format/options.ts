export interface Option<Value> {
  value: Value;
  label: string;
}

/** The values of an enum with their labels, as options. */
export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export interface Named {
  id: string;
  name: string;
}

/** Records as options. Missing and repeated ones are left out. */
export function namedOptions(records: readonly (Named | null | undefined)[]): Option<string>[] {
  const names = new Map(records.flatMap((record) => (record ? [[record.id, record.name]] : [])));
  return [...names].map(([value, label]) => ({ value, label }));
}

/** The same, after an option for null such as 'Alle Filialen'. */
export function namedOptionsOr(
  none: string,
  records: readonly (Named | null | undefined)[],
): Option<string | null>[] {
  return [{ value: null, label: none }, ...namedOptions(records)];
}
