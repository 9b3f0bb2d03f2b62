import { Stack } from '@mantine/core';
import type { PictureFit, SegmentLook, SegmentType } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { ImageTemplateOptionsDocument } from '../imageTemplates/resource.generated';
import { SelectField, SwitchField } from '../kit/fields/ChoiceFields';
import { NumberField } from '../kit/fields/NumberFields';
import { CategoryOptionsDocument, ProductOptionsDocument } from '../kit/fields/options.generated';
import { ReferenceField } from '../kit/fields/ReferenceField';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import type { Field } from '../kit/form/field';
import { valuesOf } from '../kit/form/values';
import { ImageField } from '../kit/media/MediaFields';
import { Card, FieldRow } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import { SegmentPreview } from './Previews';
import { segments, segmentTypes } from './resources';
import {
  SignageSegmentCreateDocument,
  SignageSegmentRecordDocument,
  SignageSegmentUpdateDocument,
} from './segments.generated';
import styles from './Signage.module.css';
import { VideoField } from './VideoField';

const noId = null as string | null;
const blank = {
  name: '',
  type: 'MENU_BOARD' as SegmentType,
  duration: 10 as number | null,
  title: '',
  text: '',
  look: 'DARK' as SegmentLook,
  isCompact: false,
  fit: 'COVER' as PictureFit,
  imageId: noId,
  videoId: noId,
  templateId: noId,
  productId: noId,
  categoryId: noId,
};
type Values = typeof blank;

const looks = optionsOf<SegmentLook>({ DARK: 'Dunkel', LIGHT: 'Hell', BRAND: 'Shop-Farbe' });
const fits = optionsOf<PictureFit>({ COVER: 'Füllen und zuschneiden', CONTAIN: 'Ganz zeigen' });

/** What was chosen under another type is let go, so that it does not count as used. */
function toInput(values: Values): Values {
  const only = (id: string | null, ...types: SegmentType[]) =>
    types.includes(values.type) ? id : null;
  return {
    ...values,
    imageId: only(values.imageId, 'IMAGE', 'TEXT'),
    videoId: only(values.videoId, 'VIDEO'),
    templateId: only(values.templateId, 'IMAGE_TEMPLATE'),
    productId: only(values.productId, 'IMAGE_TEMPLATE'),
    categoryId: only(values.categoryId, 'MENU_BOARD'),
  };
}

export function SegmentPage() {
  return (
    <RecordPage
      resource={segments}
      query={SignageSegmentRecordDocument}
      create={SignageSegmentCreateDocument}
      update={SignageSegmentUpdateDocument}
      blank={blank}
      toValues={(segment) => valuesOf(segment, blank)}
      toInput={toInput}
      title={(segment) => segment.name}
      width="wide"
    >
      {(form) => (
        <div className={styles.split}>
          <Stack>
            <Card>
              <TextField field={form.at('name')} label="Name" required />
              <FieldRow minWidth={140}>
                <SelectField
                  field={form.at('type')}
                  label="Art"
                  options={optionsOf(segmentTypes)}
                />
                <NumberField
                  field={form.at('duration')}
                  label={form.value.type === 'MENU_BOARD' ? 'Dauer je Seite' : 'Dauer'}
                  unit="s"
                />
              </FieldRow>
            </Card>
            <Card title={segmentTypes[form.value.type]}>
              <ContentFields key={form.value.type} form={form} />
            </Card>
          </Stack>
          <SegmentPreview input={toInput({ ...form.value, name: '' })} />
        </div>
      )}
    </RecordPage>
  );
}

function ContentFields({ form }: { form: Field<Values> }) {
  const look = <SelectField field={form.at('look')} label="Farben" options={looks} />;
  const fit = <SelectField field={form.at('fit')} label="Einpassen" options={fits} />;
  switch (form.value.type) {
    case 'MENU_BOARD':
      return (
        <>
          <ReferenceField
            field={form.at('categoryId')}
            query={CategoryOptionsDocument}
            label="Kategorie"
            description="Produkte, Preise und Allergene kommen laufend aus dem Shop."
            required
          />
          <TextField
            field={form.at('title')}
            label="Überschrift"
            placeholder="Name der Kategorie"
          />
          <TextField field={form.at('text')} label="Fußzeile" />
          {look}
          <SwitchField
            field={form.at('isCompact')}
            label="Kompakt"
            description="Ohne Bilder und Beschreibungen, dafür bis zu 16 Produkte je Seite."
          />
        </>
      );
    case 'IMAGE_TEMPLATE':
      return (
        <>
          <ReferenceField
            field={form.at('templateId')}
            query={ImageTemplateOptionsDocument}
            label="Vorlage"
            required
          />
          <ReferenceField
            field={form.at('productId')}
            query={ProductOptionsDocument}
            label="Produkt"
            description="Solange es nicht bestellbar ist, wird die Filmsequenz übersprungen."
          />
        </>
      );
    case 'IMAGE':
      return (
        <>
          <ImageField field={form.at('imageId')} label="Bild aus der Mediathek" required />
          {fit}
        </>
      );
    case 'VIDEO':
      return (
        <>
          <VideoField field={form.at('videoId')} onLength={form.at('duration').set} />
          {fit}
        </>
      );
    case 'TEXT':
      return (
        <>
          <TextField field={form.at('title')} label="Überschrift" />
          <TextAreaField field={form.at('text')} label="Nachricht" />
          {look}
          <ImageField field={form.at('imageId')} label="Hintergrundbild" />
        </>
      );
  }
}
