import { randomId } from '@mantine/hooks';
import { definitionOf } from '../../sections/schema/definitions';
import type { Field, SectionDefinition } from '../../sections/schema/fields';
import { initialValue, type StoredGroup, type StoredValue } from '../../sections/schema/stored';
import type { ContentInput } from '../../shared/api/schema.generated';
import { plainText } from '../../shared/richtext/plainText';

/** As many as the server takes. */
export const MAX_SECTIONS = 100;

export interface Section {
  /** Stays with the section when it moves. */
  key: string;
  type: string;
  value: StoredValue;
}

export interface EditedContent {
  body: Section[];
}

export function asGroup(value: StoredValue | undefined): StoredGroup {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
}

export const asList = (value: StoredValue | undefined) => (Array.isArray(value) ? value : []);

/** Fills in fields that were defined after the value was stored, and gives entries a key. */
function editable(field: Field, stored: StoredValue | undefined): StoredValue {
  if (field.type === 'group') return editableGroup(field.fields, stored);
  if (field.type === 'collection') return asList(stored).map((each) => toEntry(field.fields, each));
  return stored === undefined ? initialValue(field) : stored;
}

function editableGroup(fields: Field[], stored: StoredValue | undefined): StoredGroup {
  const group = asGroup(stored);
  return Object.fromEntries(fields.map((each) => [each.name, editable(each, group[each.name])]));
}

/** An entry of a collection, new unless a value is given. The server drops its `_key`. */
export function toEntry(fields: Field[], stored?: StoredValue): StoredGroup {
  return { ...editableGroup(fields, stored), _key: randomId() };
}

export function newSection({ type, value }: SectionDefinition): Section {
  return { key: randomId(), type, value: initialValue(value) };
}

export function toEdited(content: ContentInput): EditedContent {
  const body = (content.body ?? []).map(({ type, value }) => {
    const field = definitionOf(type)?.value;
    const stored = value as StoredValue;
    return { key: randomId(), type, value: field ? editable(field, stored) : stored };
  });
  return { body };
}

export function toContentInput({ body }: EditedContent): ContentInput {
  return { body: body.map(({ type, value }) => ({ type, value })) };
}

/** What a page or block has beside its sections. */
export const settingLabels: Record<string, string> = {
  name: 'Name',
  identifier: 'Kurzname',
  title: 'Titel',
  path: 'Pfad',
  type: 'Seitentyp',
  description: 'Beschreibung',
};

export const labelOf = ({ type }: { type: string }) => definitionOf(type)?.label ?? type;

/** The title in a value, or else its first words: what tells it from its neighbours. */
export function summaryOf(field: Field, value: StoredValue | undefined): string {
  if ('fields' in field) {
    const group = asGroup(value);
    const titleFirst = field.fields.toSorted(
      (a, b) => Number(b.name === 'title') - Number(a.name === 'title'),
    );
    return titleFirst.map((each) => summaryOf(each, group[each.name])).find(Boolean) ?? '';
  }
  if (typeof value !== 'string') return '';
  if (field.type === 'wysiwyg') return plainText(value);
  return field.type === 'text' || field.type === 'textarea' ? value : '';
}

/** Names the field at a path below a value, such as `['Stelle 2', 'Bezeichnung']`. */
export function labelsAlong(field: Field, [name, ...rest]: string[]): string[] {
  const nested = 'fields' in field && field.fields.find((each) => each.name === name);
  if (!nested) return [];
  const [index, ...below] = rest;
  if (nested.type !== 'collection' || !index) return [nested.label, ...labelsAlong(nested, rest)];
  const entry = `${nested.itemLabel ?? 'Eintrag'} ${Number(index) + 1}`;
  return [entry, ...labelsAlong(nested, below)];
}
