import { TextAreaField, TextField } from '../../kit/fields/TextField';
import type { Field } from '../../kit/form/field';
import { ImagesField } from '../../kit/media/MediaFields';
import { Card, FieldRow } from '../../kit/page/Card';
import type { ProductValues } from '../values';

export function BasicsCard({ form }: { form: Field<ProductValues> }) {
  return (
    <Card>
      <FieldRow>
        <TextField field={form.at('name')} label="Name" required />
        <TextField field={form.at('uid')} label="Artikelnummer" />
      </FieldRow>
      <TextAreaField field={form.at('description')} label="Beschreibung" minRows={2} />
      <ImagesField
        field={form.at('imageIds')}
        label="Bilder"
        description="Das erste ist das Hauptbild."
      />
    </Card>
  );
}
