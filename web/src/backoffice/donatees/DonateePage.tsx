import { IdentifierField } from '../kit/fields/IdentifierField';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import { valuesOf } from '../kit/form/values';
import { Card, FieldRow } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import {
  DonateeCreateDocument,
  DonateeRecordDocument,
  DonateeUpdateDocument,
} from './donatees.generated';
import { donatees } from './resource';

const blank = { name: '', identifier: '', description: '' };

export function DonateePage() {
  return (
    <RecordPage
      resource={donatees}
      query={DonateeRecordDocument}
      create={DonateeCreateDocument}
      update={DonateeUpdateDocument}
      blank={blank}
      toValues={(donatee) => valuesOf(donatee, blank)}
      toInput={(values) => values}
      title={(donatee) => donatee.name}
      width="narrow"
    >
      {(form, donatee) => (
        <Card>
          <FieldRow>
            <TextField field={form.at('name')} label="Name" required />
            <IdentifierField
              field={form.at('identifier')}
              follows={donatee ? undefined : form.value.name}
              required={false}
              description="Für Ihre Abrechnung. Kunden sehen ihn nicht."
            />
          </FieldRow>
          <TextAreaField
            field={form.at('description')}
            label="Beschreibung"
            description="Wofür die Spende verwendet wird. Steht beim Bestellen unter dem Namen."
          />
        </Card>
      )}
    </RecordPage>
  );
}
