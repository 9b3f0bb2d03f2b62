import type { Branding } from '../../../shared/templates/artwork';
import { SelectField } from '../../kit/fields/ChoiceFields';
import { ColorField } from '../../kit/fields/ColorField';
import { IdentifierField } from '../../kit/fields/IdentifierField';
import { TextField } from '../../kit/fields/TextField';
import type { Field } from '../../kit/form/field';
import { Card, FieldRow } from '../../kit/page/Card';
import type { TemplateValues } from '../values';
import { MeasureField, swatchesOf } from './fields';

const formats = [
  { value: '1920x1080', label: 'TV, Querformat' },
  { value: '1080x1920', label: 'TV, Hochformat und Story' },
  { value: '1080x1080', label: 'Quadratischer Beitrag' },
  { value: '1200x630', label: 'Link-Vorschau' },
  { value: '2480x3508', label: 'A4 zum Drucken' },
];

interface TemplateCardProps {
  values: Field<TemplateValues>;
  /** Apart from the history, because it follows the name by itself. */
  identifier: Field<string>;
  isNew: boolean;
  branding: Branding;
}

/** The name, size and ground of the whole picture. */
export function TemplateCard({ values, identifier, isNew, branding }: TemplateCardProps) {
  const size = `${values.value.width}x${values.value.height}`;
  const isListed = formats.some(({ value }) => value === size);

  function choose(format: string) {
    const [width, height] = format.split('x').map(Number) as [number, number];
    values.update((template) => ({ ...template, width, height }));
  }

  return (
    <Card title="Vorlage">
      <FieldRow>
        <TextField field={values.at('name')} label="Name" />
        <IdentifierField field={identifier} follows={isNew ? values.value.name : undefined} />
      </FieldRow>
      <FieldRow minWidth={140}>
        <SelectField
          field={{ value: size, set: choose }}
          label="Format"
          options={isListed ? formats : [...formats, { value: size, label: 'Eigenes Format' }]}
        />
        <ColorField
          field={values.at('background')}
          label="Hintergrund"
          swatches={swatchesOf(branding)}
        />
        <MeasureField field={values.at('width')} label="Gesamtbreite" />
        <MeasureField field={values.at('height')} label="Gesamthöhe" />
      </FieldRow>
    </Card>
  );
}
