import { SelectField, SwitchField } from '../kit/fields/ChoiceFields';
import { DateTimeField } from '../kit/fields/DateTimeField';
import { IdentifierField } from '../kit/fields/IdentifierField';
import { NumberField } from '../kit/fields/NumberFields';
import { DivisionOptionsDocument, TagOptionsDocument } from '../kit/fields/options.generated';
import { ReferenceField, ReferencesField } from '../kit/fields/ReferenceField';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import { ImageField, ImagesField } from '../kit/media/MediaFields';
import { Card, FieldRow } from '../kit/page/Card';
import { CountryFields } from './CountryFields';
import type { BranchCardProps } from './values';

const nearbyZones = ['Europe/Vienna', 'Europe/Berlin', 'Europe/Zurich', 'Europe/Vaduz'];
const zones = [
  ...nearbyZones,
  ...Intl.supportedValuesOf('timeZone').filter((zone) => /^(Europe|Atlantic)\//.test(zone)),
];

export function BasicsCard({ form, isNew }: BranchCardProps & { isNew: boolean }) {
  const address = `Die Filiale steht unter /store/${form.value.identifier || '…'}.`;
  const hasMoved = !isNew && form.value.identifier !== form.saved.identifier;
  return (
    <Card>
      <FieldRow>
        <TextField field={form.at('name')} label="Name" required />
        <IdentifierField
          field={form.at('identifier')}
          follows={isNew ? form.value.name : undefined}
          description={
            hasMoved ? `${address} Alte Links und QR-Codes gelten dann nicht mehr.` : address
          }
        />
      </FieldRow>
      <TextAreaField
        field={form.at('description')}
        label="Beschreibung"
        description="Steht im Shop über der Speisekarte."
        minRows={2}
      />
    </Card>
  );
}

export function AddressCard({ form }: BranchCardProps) {
  const zoneOptions = [...new Set([...zones, form.value.timeZone])].map((value) => ({
    value,
    label: value,
  }));
  return (
    <Card title="Adresse und Kontakt">
      <TextField field={form.at('street')} label="Straße und Hausnummer" />
      <FieldRow minWidth={130}>
        <TextField field={form.at('zipCode')} label="PLZ" inputMode="numeric" />
        <TextField field={form.at('city')} label="Ort" />
      </FieldRow>
      <CountryFields form={form} />
      <FieldRow minWidth={230}>
        <TextField field={form.at('phone')} label="Telefon" type="tel" placeholder="+43 …" />
        <TextField field={form.at('email')} label="E-Mail" type="email" />
      </FieldRow>
      <TextField field={form.at('website')} label="Website" type="url" placeholder="https://" />
      <FieldRow>
        <NumberField
          field={form.at('latitude')}
          label="Breitengrad"
          places={15}
          description="Für Karte und Route, etwa 48,2082."
        />
        <NumberField
          field={form.at('longitude')}
          label="Längengrad"
          places={15}
          description="Etwa 16,3738."
        />
        <SelectField
          field={form.at('timeZone')}
          label="Zeitzone"
          options={zoneOptions}
          description="Gilt für alle Zeiten der Filiale."
        />
      </FieldRow>
    </Card>
  );
}

export function VisibilityCard({ form }: BranchCardProps) {
  return (
    <Card title="Sichtbarkeit">
      <SwitchField
        field={form.at('isPublic')}
        label="Öffentlich"
        description="Die Filiale erscheint im Shop und nimmt Bestellungen an."
      />
      <DateTimeField
        field={form.at('orderableFrom')}
        timeZone={form.value.timeZone}
        label="Bestellbar ab"
        description="Frühester Termin, etwa für eine Neueröffnung. Leer heißt sofort."
      />
    </Card>
  );
}

export function PicturesCard({ form }: BranchCardProps) {
  return (
    <Card title="Bilder">
      <ImagesField
        field={form.at('imageIds')}
        label="Titelbilder"
        description="Das erste steht in der Filialübersicht und über der Speisekarte."
      />
      <ImageField field={form.at('logoId')} label="Logo" />
    </Card>
  );
}

export function FilingCard({ form }: BranchCardProps) {
  return (
    <Card title="Einordnung">
      <ReferenceField
        field={form.at('divisionId')}
        query={DivisionOptionsDocument}
        label="Organisation"
      />
      <ReferencesField
        field={form.at('tagIds')}
        query={TagOptionsDocument}
        label="Tags"
        description="Danach lässt sich die Filialübersicht filtern."
      />
      <TextAreaField
        minRows={1}
        field={form.at('keywords')}
        label="Suchbegriffe"
        description="Die Filialsuche findet sie neben Name und Adresse, etwa Nachbarorte."
      />
    </Card>
  );
}
