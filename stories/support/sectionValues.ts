import type { Field } from '../../web/src/sections/schema/fields';
import { initialValue } from '../../web/src/sections/schema/stored';

type Group = Record<string, unknown>;

const LONG_TEXT =
  'Dinkelvollkornsauerteigbrotbackstubenführung mit anschließender ausführlicher Verkostung. ';
const MOST_ENTRIES = 9;

/** What the server shows for a field that the editor left alone. */
export function emptyValue(field: Field): unknown {
  if (field.type !== 'group') return initialValue(field);
  return Object.fromEntries(field.fields.map((nested) => [nested.name, emptyValue(nested)]));
}

function longText(length: number): string {
  return LONG_TEXT.repeat(Math.ceil(length / LONG_TEXT.length)).slice(0, length);
}

function stretchGroup(fields: Field[], group: Group): Group {
  return Object.fromEntries(
    fields.map((field) => [field.name, overlongValue(field, group[field.name])]),
  );
}

/** A typical value with its texts as long as the definition allows, and its lists repeated. */
export function overlongValue(field: Field, typical: unknown): unknown {
  if (Array.isArray(typical)) {
    const length = typical.length && Math.min(field.max ?? MOST_ENTRIES, MOST_ENTRIES);
    return Array.from({ length }, (_, index) => {
      const entry: unknown = typical[index % typical.length];
      return field.type === 'collection' ? stretchGroup(field.fields, entry as Group) : entry;
    });
  }
  switch (field.type) {
    case 'group':
      return stretchGroup(field.fields, typical as Group);
    case 'text':
    case 'textarea':
    case 'markdown':
      return field.format ? typical : longText(field.max ?? 600);
    case 'wysiwyg':
      return `<p>${longText(500)}</p><ul><li>${longText(150)}</li></ul>`;
    default:
      return typical;
  }
}
