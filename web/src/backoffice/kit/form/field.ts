import type { ApiError } from '../../../shared/api/errors';

/** What an input needs. Outside a form, `{ value, set }` of a `useState` will do. */
export interface Binding<Value> {
  value: Value;
  set(value: Value): void;
  error?: string;
  /** Dotted, as in the server's errors. */
  path?: string;
}

/** A place in a form's values. `at` leads further in: `form.at('areas').at(0).at('price')`. */
export interface Field<Value> extends Binding<Value> {
  path: string;
  /** Changes the value as it is by then, which matters after an `await`. */
  update(change: (value: Value) => Value): void;
  at<Key extends keyof Value & (string | number)>(key: Key): Field<Value[Key]>;
}

type Change<Value> = (change: (value: Value) => Value, path: string) => void;

export function isWithin(path: string, parent: string): boolean {
  return parent === '' || path === parent || path.startsWith(`${parent}.`);
}

export function createField<Value>(
  value: Value,
  onChange: Change<Value>,
  errors: readonly ApiError[] = [],
  path = '',
): Field<Value> {
  return {
    value,
    path,
    error: errors.find(({ field }) => field && isWithin(field, path))?.message,
    set: (next) => onChange(() => next, path),
    update: (change) => onChange(change, path),
    at: (key) =>
      createField(
        value[key],
        (change, changedPath) =>
          onChange((parent) => withEntry(parent, key, change(parent[key])), changedPath),
        errors,
        path ? `${path}.${key}` : String(key),
      ),
  };
}

function withEntry<Value, Key extends keyof Value>(parent: Value, key: Key, entry: Value[Key]) {
  const copy = (Array.isArray(parent) ? [...parent] : { ...parent }) as Value;
  copy[key] = entry;
  return copy;
}

/** Marks an element as the place to look for a field's error. */
export function anchor(field: { path?: string }, label?: unknown) {
  return { 'data-field': field.path, 'data-label': typeof label === 'string' ? label : undefined };
}
