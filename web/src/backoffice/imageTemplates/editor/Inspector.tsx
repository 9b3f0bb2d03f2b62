import { Group, SimpleGrid } from '@mantine/core';
import { IconCopy, IconTrash } from '@tabler/icons-react';
import { optionsOf } from '../../../shared/format/options';
import { familyOf, type Branding } from '../../../shared/templates/artwork';
import { SelectField } from '../../kit/fields/ChoiceFields';
import { ColorField } from '../../kit/fields/ColorField';
import { TextAreaField, TextField } from '../../kit/fields/TextField';
import type { Field } from '../../kit/form/field';
import { ImageField } from '../../kit/media/MediaFields';
import { Card } from '../../kit/page/Card';
import { IconAction } from '../../kit/page/IconAction';
import { imageBindings, nameOf, textBindings, type KeyedLayer } from '../values';
import { MeasureField, swatchesOf } from './fields';
import type { Layers } from './useLayers';

const titles = { TEXT: 'Text', IMAGE: 'Bild', SHAPE: 'Form' };
const aligns = optionsOf({ START: 'Links', CENTER: 'Mitte', END: 'Rechts' });
const verticalAligns = optionsOf({ START: 'Oben', CENTER: 'Mitte', END: 'Unten' });
const outlines = optionsOf({ RECTANGLE: 'Rechteck', ELLIPSE: 'Ellipse' });
const fits = optionsOf({ COVER: 'Füllen und zuschneiden', CONTAIN: 'Ganz zeigen' });

interface LayerProps {
  layer: Field<KeyedLayer>;
  branding: Branding;
}

/** The fields of the selected layer. */
export function Inspector(props: { layers: Layers; index: number; branding: Branding }) {
  const { layers, index, branding } = props;
  const layer = layers.field.at(index);
  const { type } = layer.value;
  const actions = (
    <Group gap={2}>
      <IconAction label="Ebene duplizieren" icon={IconCopy} onClick={() => layers.copy(index)} />
      <IconAction label="Ebene löschen" icon={IconTrash} onClick={() => layers.remove(index)} />
    </Group>
  );
  return (
    <Card title={titles[type]} action={actions}>
      {type === 'TEXT' && <TextFields layer={layer} branding={branding} />}
      {type === 'IMAGE' && <PictureFields layer={layer} />}
      {type === 'SHAPE' && (
        <ColorField field={layer.at('color')} label="Farbe" swatches={swatchesOf(branding)} />
      )}
      <SimpleGrid cols={2} spacing="xs">
        {type !== 'TEXT' && <OutlineFields layer={layer} />}
        <MeasureField field={layer.at('x')} label="Von links" />
        <MeasureField field={layer.at('y')} label="Von oben" />
        <MeasureField field={layer.at('width')} label="Breite" />
        <MeasureField field={layer.at('height')} label="Höhe" />
        <MeasureField field={layer.at('rotation')} label="Drehung" unit="°" />
        <MeasureField field={layer.at('opacity')} label="Deckkraft" unit="%" />
      </SimpleGrid>
      <TextField
        field={layer.at('name')}
        label="Name der Ebene"
        placeholder={nameOf(layer.value)}
      />
    </Card>
  );
}

function TextFields({ layer, branding }: LayerProps) {
  const { binding, fontWeight } = layer.value;
  const families = [
    { value: '', label: 'Wie im Shop' },
    ...branding.fonts.map(({ family }) => ({ value: family, label: family })),
  ];
  // The owner's own font says nothing of its weights, so those of the default stand in.
  const font = branding.fonts.find(({ family }) => family === familyOf(layer.value, branding));
  const weights = (font ?? branding.fonts[0])?.variants ?? [];
  const weight = layer.at('fontWeight');
  return (
    <>
      <SelectField field={layer.at('binding')} label="Inhalt" options={optionsOf(textBindings)} />
      <TextAreaField
        field={layer.at('text')}
        label={binding === 'NONE' ? 'Text' : 'Text davor'}
        minRows={1}
        maxRows={6}
      />
      <SimpleGrid cols={2} spacing="xs">
        <SelectField field={layer.at('font')} label="Schriftart" options={families} />
        <SelectField
          field={{ ...weight, value: String(fontWeight), set: (next) => weight.set(Number(next)) }}
          label="Stärke"
          options={weights.map((each) => ({ value: String(each.weight), label: each.name }))}
        />
        <MeasureField field={layer.at('fontSize')} label="Größe" />
        <ColorField field={layer.at('color')} label="Farbe" swatches={swatchesOf(branding)} />
        <SelectField field={layer.at('align')} label="Waagrecht" options={aligns} />
        <SelectField field={layer.at('verticalAlign')} label="Senkrecht" options={verticalAligns} />
      </SimpleGrid>
    </>
  );
}

function PictureFields({ layer }: Pick<LayerProps, 'layer'>) {
  const isBound = layer.value.binding !== 'NONE';
  return (
    <>
      <SelectField field={layer.at('binding')} label="Inhalt" options={optionsOf(imageBindings)} />
      <ImageField
        field={layer.at('imageId')}
        label={isBound ? 'Ersatzbild' : 'Bild'}
        description={isBound && 'Falls es kein solches Bild gibt.'}
      />
      <SelectField field={layer.at('fit')} label="Einpassen" options={fits} />
    </>
  );
}

function OutlineFields({ layer }: Pick<LayerProps, 'layer'>) {
  return (
    <>
      <SelectField field={layer.at('outline')} label="Umriss" options={outlines} />
      {layer.value.outline === 'RECTANGLE' ? (
        <MeasureField field={layer.at('cornerRadius')} label="Eckenradius" />
      ) : (
        <div />
      )}
    </>
  );
}
