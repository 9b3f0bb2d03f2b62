import { Fieldset, Input, Stack } from '@mantine/core';
import type { Field as Definition, NestedField } from '../../../sections/schema/fields';
import type { StoredValue } from '../../../sections/schema/stored';
import { SelectField, SwitchField } from '../../kit/fields/ChoiceFields';
import { NumberField } from '../../kit/fields/NumberFields';
import {
  BlockOptionsDocument,
  CategoryOptionsDocument,
  ProductOptionsDocument,
  SiteOptionsDocument,
} from '../../kit/fields/options.generated';
import { ReferenceField, ReferencesField } from '../../kit/fields/ReferenceField';
import { TextAreaField, TextField } from '../../kit/fields/TextField';
import type { Field } from '../../kit/form/field';
import { FileField, FilesField, ImageField, ImagesField } from '../../kit/media/MediaFields';
import { RichTextField } from '../../kit/richtext/RichTextField';
import { asFlag, asId, asIds, asNumber, asText, memberOf } from './bindings';
import { CollectionEditor } from './CollectionEditor';
import { MarkdownField } from './MarkdownField';
import { WallClockField } from './WallClockField';

const targets = {
  block: BlockOptionsDocument,
  site: SiteOptionsDocument,
  category: CategoryOptionsDocument,
  product: ProductOptionsDocument,
};

interface EditorProps<Defined> {
  definition: Defined;
  field: Field<StoredValue>;
}

/** The input for one field of a section's definition. */
export function FieldEditor({ definition, field }: EditorProps<Definition>) {
  const { label, description, required, placeholder } = definition;
  const common = { label, description, required };
  const hinted = { ...common, ...(placeholder && { placeholder }) };

  switch (definition.type) {
    case 'text':
      return <TextField field={asText(field)} {...hinted} />;
    case 'email':
      return (
        <TextField field={asText(field)} inputMode="email" autoCapitalize="none" {...hinted} />
      );
    case 'textarea':
      return <TextAreaField field={asText(field)} minRows={definition.rows ?? 3} {...hinted} />;
    case 'wysiwyg':
      return <RichTextField field={asText(field)} rows={definition.rows} {...hinted} />;
    case 'markdown':
      return <MarkdownField field={asText(field)} rows={definition.rows} {...hinted} />;
    case 'number':
      return <NumberField field={asNumber(field)} places={definition.decimals} {...hinted} />;
    case 'date':
      return <WallClockField field={asText(field)} mode={definition.mode} {...common} />;
    case 'boolean':
      return <SwitchField field={asFlag(field)} label={label} description={description} />;
    case 'select': {
      const none = required || definition.default ? [] : [{ value: '', label: 'Keine Auswahl' }];
      const options = [...none, ...definition.options];
      return <SelectField field={asText(field)} options={options} {...common} />;
    }
    case 'image':
      return <ImageField field={asId(field)} {...common} />;
    case 'images':
      return <ImagesField field={asIds(field)} {...common} />;
    case 'file':
      return <FileField field={asId(field)} {...common} />;
    case 'files':
      return <FilesField field={asIds(field)} {...common} />;
    case 'reference':
      return definition.multiple ? (
        <ReferencesField field={asIds(field)} query={targets[definition.target]} {...hinted} />
      ) : (
        <ReferenceField field={asId(field)} query={targets[definition.target]} {...hinted} />
      );
    case 'group':
      return (
        <Fieldset legend={label} p="xs" miw={0}>
          {description && <Input.Description mb="xs">{description}</Input.Description>}
          <GroupEditor definition={definition} field={field} />
        </Fieldset>
      );
    case 'collection':
      return (
        <CollectionEditor definition={definition} field={field}>
          {(entry) => <GroupEditor definition={definition} field={entry} />}
        </CollectionEditor>
      );
  }
}

/** The fields of a group, or of one entry of a collection. */
export function GroupEditor({ definition, field }: EditorProps<NestedField>) {
  return (
    <Stack gap="sm">
      {definition.fields.map((nested) => (
        <FieldEditor key={nested.name} definition={nested} field={memberOf(field, nested.name)} />
      ))}
    </Stack>
  );
}
