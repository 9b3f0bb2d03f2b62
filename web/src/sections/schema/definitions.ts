import fieldsetFile from '../../../../domain/content/fieldsets.json';
import type { Field, Place, SectionDefinition } from './fields';

/** A field as written, which may take further fields from a shared set. */
type WrittenField = Omit<Field, 'fields'> & { fields?: WrittenField[]; fieldset?: string };

type WrittenDefinition = Omit<SectionDefinition, 'value'> & {
  fields?: WrittenField[];
  value?: WrittenField;
};

// The server checks these files when it starts, so their shape can be taken on trust here.
const fieldsets = fieldsetFile as Record<string, WrittenField[]>;
const files = import.meta.glob<WrittenDefinition>('../../../../domain/content/sections/*.json', {
  eager: true,
  import: 'default',
});

function expand({ fieldset, fields = [], ...field }: WrittenField): Field {
  const nested = [...fields, ...(fieldsets[fieldset ?? ''] ?? [])].map(expand);
  return (nested.length > 0 ? { ...field, fields: nested } : field) as Field;
}

function read({ fields, value, ...definition }: WrittenDefinition): SectionDefinition {
  const { label } = definition;
  const root = value ?? { name: 'value', type: 'group', label, fields, fieldset: 'section' };
  return { ...definition, value: expand(root) };
}

/** Every section, in the picker's order. The storefront needs none of this to show a page. */
export const definitions = Object.values(files)
  .map(read)
  .sort((a, b) => a.position - b.position);

export function definitionOf(type: string): SectionDefinition | undefined {
  return definitions.find((definition) => definition.type === type);
}

export function definitionsFor(place: Place): SectionDefinition[] {
  return definitions.filter(({ allowedIn }) => allowedIn.includes(place));
}
