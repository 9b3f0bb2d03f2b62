import { SelectField, SwitchField } from '../kit/fields/ChoiceFields';
import { NumberField } from '../kit/fields/NumberFields';
import { TextField } from '../kit/fields/TextField';
import type { Binding } from '../kit/form/field';
import { Card, FieldRow } from '../kit/page/Card';
import { SettingsPage } from './SettingsPage';

const namedStyles = [
  { value: 'dark', label: 'Dunkel' },
  { value: 'positron', label: 'Hell und dezent' },
  { value: 'bright', label: 'Hell und farbig' },
  { value: 'liberty', label: 'Straßenkarte' },
];
const OWN_STYLE = 'https://';

export function MapSettings() {
  return (
    <SettingsPage title="Karte">
      {({ bind }) => (
        <>
          <Card>
            <SwitchField
              {...bind('enablePluginMapbox')}
              label="Karte auf der Startseite zeigen"
              description="Für Filialen mit Koordinaten. Sie lädt erst nach Zustimmung oder Klick."
            />
            <StyleField {...bind('mapStyle')} />
            <TextField
              {...bind('mapboxAccessToken')}
              placeholder="pk.…"
              description="Nur nötig für Karten von Mapbox. Ohne Token kommt die Karte von OpenFreeMap."
            />
          </Card>
          <Card title="Ausschnitt">
            <FieldRow>
              <NumberField
                {...bind('mapboxZoom')}
                places={1}
                emptyValue={19}
                description="0 (Welt) bis 24 (Haustür)"
              />
              <NumberField
                {...bind('mapboxPitch')}
                places={1}
                emptyValue={0}
                unit="°"
                description="0 (von oben) bis 85"
              />
              <NumberField
                {...bind('mapboxBearing')}
                places={1}
                emptyValue={0}
                unit="°"
                inputMode="text"
                description="Bei 0 ist Norden oben."
              />
            </FieldRow>
          </Card>
        </>
      )}
    </SettingsPage>
  );
}

function StyleField({ field, label }: { field: Binding<string>; label: string }) {
  const isOwn = !namedStyles.some(({ value }) => value === field.value);
  return (
    <>
      <SelectField
        field={{ value: isOwn ? OWN_STYLE : field.value, set: (style: string) => field.set(style) }}
        label={label}
        options={[...namedStyles, { value: OWN_STYLE, label: 'Eigener Stil' }]}
      />
      {isOwn && (
        <TextField
          field={field}
          label="Adresse des Stils"
          description="Ein Stil von Mapbox (mapbox://…) oder OpenFreeMap (https://…)."
        />
      )}
    </>
  );
}
