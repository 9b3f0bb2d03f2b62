import { useApolloClient } from '@apollo/client/react';
import { mutate } from '../../shared/api/mutate';
import type { SmsProvider } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { Notice } from '../../shared/ui/Notice';
import { SelectField, SwitchField } from '../kit/fields/ChoiceFields';
import { TextField } from '../kit/fields/TextField';
import { Card } from '../kit/page/Card';
import { SecretField } from '../settings/SecretField';
import { SettingsPage, type SettingsEditor } from '../settings/SettingsPage';
import { TrialCard } from '../settings/TrialCard';
import type { SecretName } from '../settings/values';
import { SmsTestSendDocument } from './messages.generated';

const providers = optionsOf<SmsProvider>({ TWILIO: 'Twilio', SEVEN: 'seven.io' });

const guides: Record<SmsProvider, { secrets: SecretName[]; source: string; sender: string }> = {
  TWILIO: {
    secrets: ['twilioAccountSid', 'twilioAuthToken'],
    source: 'Die Zugangsdaten stehen in der Twilio-Konsole.',
    sender: 'Ihre Twilio-Nummer, ein Name mit bis zu 11 Zeichen oder eine Messaging Service SID.',
  },
  SEVEN: {
    secrets: ['sevenApiKey'],
    source: 'Den API-Schlüssel erstellen Sie in Ihrem Konto bei seven.io.',
    sender: 'Ein Name mit bis zu 11 Zeichen oder eine Nummer. Leer gilt die Vorgabe Ihres Kontos.',
  },
};

export function SmsSettings() {
  return (
    <SettingsPage title="SMS" subtitle="Für Ihre Kunden und für die SMS-Geräte Ihrer Filialen.">
      {(editor) => (
        <>
          <Card title="Versand">
            <SwitchField
              {...editor.bind('enablePluginSMS')}
              label="SMS verschicken"
              description="Kunden mit Telefonnummer erfahren von Eingang, Bestätigung, Terminvorschlag, Angebot, Fertigstellung und Absage. Meist sind das drei SMS je Bestellung, die Ihr Anbieter verrechnet."
            />
            {editor.form.saved.enablePluginSMS && !isProviderStored(editor) && (
              <Notice tone="warning">
                Solange die Angaben zum Anbieter fehlen, wird keine SMS verschickt.
              </Notice>
            )}
          </Card>
          <ProviderCard {...editor} />
          <SmsTrialCard {...editor} />
        </>
      )}
    </SettingsPage>
  );
}

function isProviderStored({ form, bindSecret }: SettingsEditor) {
  const { smsProvider, smsSender } = form.saved;
  const hasSecrets = guides[smsProvider].secrets.every((name) => bindSecret(name).isStored);
  return hasSecrets && (smsProvider === 'SEVEN' || smsSender !== '');
}

function ProviderCard({ form, bind, bindSecret }: SettingsEditor) {
  const { smsProvider } = form.value;
  const guide = guides[smsProvider];
  return (
    <Card title="Anbieter">
      <SelectField {...bind('smsProvider')} options={providers} description={guide.source} />
      {guide.secrets.map((name) => (
        <SecretField key={name} {...bindSecret(name)} />
      ))}
      <TextField
        {...bind('smsSender')}
        required={smsProvider === 'TWILIO'}
        autoComplete="off"
        description={guide.sender}
      />
    </Card>
  );
}

function SmsTrialCard(editor: SettingsEditor) {
  const client = useApolloClient();
  return (
    <TrialCard
      noun="Test-SMS"
      isReady={!editor.form.isDirty && isProviderStored(editor)}
      hint="Bitte speichern Sie zuerst die Angaben zum Anbieter."
      recipientInput={{ label: 'Handynummer', type: 'tel', placeholder: '+436641234567' }}
      send={(to) => mutate(client, SmsTestSendDocument, { to })}
    />
  );
}
