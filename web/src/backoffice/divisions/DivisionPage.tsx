import { IdentifierField } from '../kit/fields/IdentifierField';
import { TextField } from '../kit/fields/TextField';
import { valuesOf } from '../kit/form/values';
import { Card, FieldRow } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import { RichTextField } from '../kit/richtext/RichTextField';
import {
  DivisionCreateDocument,
  DivisionRecordDocument,
  DivisionUpdateDocument,
} from './divisions.generated';
import { divisions } from './resource';

const blank = { name: '', identifier: '', title: '', description: '' };

export function DivisionPage() {
  return (
    <RecordPage
      resource={divisions}
      query={DivisionRecordDocument}
      create={DivisionCreateDocument}
      update={DivisionUpdateDocument}
      blank={blank}
      toValues={(division) => valuesOf(division, blank)}
      toInput={(values) => values}
      title={(division) => division.name}
      width="narrow"
    >
      {(form, division) => (
        <>
          <Card>
            <FieldRow>
              <TextField field={form.at('name')} label="Name" required />
              <IdentifierField
                field={form.at('identifier')}
                follows={division ? undefined : form.value.name}
                description="Kleinbuchstaben, Ziffern und Bindestriche."
              />
            </FieldRow>
          </Card>
          <Card title="Filialübersicht" description="Steht im Shop über der Liste der Filialen.">
            <TextField field={form.at('title')} label="Überschrift" />
            <RichTextField field={form.at('description')} label="Beschreibung" />
          </Card>
        </>
      )}
    </RecordPage>
  );
}
