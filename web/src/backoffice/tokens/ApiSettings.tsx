import { SwitchField } from '../kit/fields/ChoiceFields';
import { ListField } from '../kit/fields/ListField';
import { TextField } from '../kit/fields/TextField';
import { Card } from '../kit/page/Card';
import { SettingsPage } from '../settings/SettingsPage';

const originName = (index: number) => `Website ${index + 1}`;

export function ApiSettings() {
  return (
    <SettingsPage title="API">
      {({ bind }) => (
        <>
          <Card
            title="Erlaubte Websites"
            description="Seiten unter diesen Adressen dürfen die API aus dem Browser aufrufen: als Gast oder mit einem Token, nie mit Ihrer Anmeldung. Programme auf einem Server brauchen keinen Eintrag."
          >
            <ListField
              {...bind('allowedOrigins')}
              addLabel="Website hinzufügen"
              newItem={() => ''}
              itemName={(_, index) => originName(index)}
            >
              {(origin, index) => (
                <TextField
                  field={origin}
                  aria-label={originName(index)}
                  inputMode="url"
                  placeholder="https://partner.example"
                />
              )}
            </ListField>
          </Card>
          <Card title="Webhooks">
            <SwitchField
              {...bind('allowPrivateWebhookTargets')}
              description="Etwa für eine Kassa im Lokal. Wer Webhooks anlegen darf, erreicht damit jedes Gerät im Netz des Servers und den Server selbst."
            />
          </Card>
        </>
      )}
    </SettingsPage>
  );
}
