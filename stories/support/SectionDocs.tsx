import { Controls, Heading, Primary, Stories, Subtitle, Title } from '@storybook/addon-docs/blocks';
import type { Field, SectionDefinition } from '../../web/src/sections/schema/fields';

function rowsOf(fields: Field[], prefix = ''): { path: string; field: Field }[] {
  return fields.flatMap((field) => {
    const path = prefix + field.name;
    const separator = field.type === 'collection' ? '[].' : '.';
    return [{ path, field }, ...('fields' in field ? rowsOf(field.fields, path + separator) : [])];
  });
}

function optionsOf(field: Field): string {
  const shownElsewhere = ['name', 'type', 'label', 'description', 'fields', 'options'];
  const options = Object.entries(field)
    .filter(([name]) => !shownElsewhere.includes(name))
    .map(([name, value]) => `${name}: ${String(value)}`);
  const choices =
    field.type === 'select' ? [field.options.map(({ value }) => value).join(' | ')] : [];
  return [...choices, ...options].join(', ');
}

/** The docs page of a section, written from its definition. */
export function SectionDocs({ definition }: { definition: SectionDefinition }) {
  const { type, label, description, allowedIn, value } = definition;
  return (
    <>
      <Title />
      <Subtitle>
        {label}: {description}
      </Subtitle>
      <p>
        Defined in <code>domain/content/sections/{type}.json</code>. Allowed in:{' '}
        {allowedIn.join(', ')}.
      </p>
      <Primary />
      <Controls />
      <Heading>Fields</Heading>
      <table>
        <thead>
          <tr>
            <th>Field</th>
            <th>Type</th>
            <th>Editors see</th>
            <th>Options</th>
          </tr>
        </thead>
        <tbody>
          {rowsOf(value.type === 'group' ? value.fields : [value]).map(({ path, field }) => (
            <tr key={path}>
              <td>
                <code>{path}</code>
              </td>
              <td>{field.type}</td>
              <td>
                <strong>{field.label}</strong> {field.description}
              </td>
              <td>{optionsOf(field)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Stories includePrimary={false} />
    </>
  );
}
