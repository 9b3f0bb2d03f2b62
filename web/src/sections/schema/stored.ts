import type { Field } from './fields';

/** A value as editors write it and the database keeps it. Pictures, files and references are ids. */
export type StoredValue = string | number | boolean | null | StoredValue[] | StoredGroup;

export interface StoredGroup {
  [name: string]: StoredValue;
}

/** What a field holds before anything is entered. */
export function initialValue(field: Field): StoredValue {
  switch (field.type) {
    case 'group':
      return initialGroup(field.fields);
    case 'collection':
    case 'images':
    case 'files':
      return [];
    case 'reference':
      return field.multiple ? [] : null;
    case 'image':
    case 'file':
      return null;
    case 'number':
      return field.default ?? null;
    case 'boolean':
      return field.default ?? false;
    default:
      return field.default ?? '';
  }
}

/** A new group, or a new entry of a collection. */
function initialGroup(fields: Field[]): StoredGroup {
  return Object.fromEntries(fields.map((field) => [field.name, initialValue(field)]));
}
