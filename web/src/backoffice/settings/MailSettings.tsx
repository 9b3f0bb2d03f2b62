import { useApolloClient } from '@apollo/client/react';
import { mutate } from '../../shared/api/mutate';
import type { MailSecurity } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { Notice } from '../../shared/ui/Notice';
import { SelectField } from '../kit/fields/ChoiceFields';
import { NumberField } from '../kit/fields/NumberFields';
import { TextField } from '../kit/fields/TextField';
import { Card, FieldRow } from '../kit/page/Card';
import { SecretField } from './SecretField';
import { MailTestSendDocument } from './settings.generated';
import { SettingsPage, type SettingsEditor } from './SettingsPage';
import { TrialCard } from './TrialCard';

const securities = optionsOf<MailSecurity>({ STARTTLS: 'STARTTLS', TLS: 'SSL/TLS', NONE: 'Keine' });
const usualPorts: Record<MailSecurity, number> = { STARTTLS: 587, TLS: 465, NONE: 25 };

export function MailSettings() {
  return (
    <SettingsPage
      title="E-Mail"
      subtitle="Für Bestellbestätigungen, Kontaktanfragen und Einladungen."
    >
      {(editor) => (
        <>
          <ServerCard {...editor} />
          <Card title="Adressen">
            <TextField
              {...editor.bind('mailFrom')}
              type="email"
              required={editor.form.value.smtpHost !== ''}
              description="Meist die Adresse des Postfachs, mit dem Sie sich oben anmelden."
            />
            <TextField
              {...editor.bind('formRecipient')}
              type="email"
              description="Bleibt das Feld leer, gehen sie an den Absender."
            />
          </Card>
          <MailTrialCard {...editor} />
        </>
      )}
    </SettingsPage>
  );
}

function ServerCard({ form, bind, bindSecret }: SettingsEditor) {
  const { smtpSecurity, smtpPort } = form.value;
  const { field, label } = bind('smtpSecurity');
  function setSecurity(next: MailSecurity) {
    field.set(next);
    if (smtpPort === usualPorts[smtpSecurity]) form.at('smtpPort').set(usualPorts[next]);
  }

  return (
    <Card
      title="Server"
      description="Diese Angaben nennt Ihr E-Mail-Anbieter unter „SMTP“ oder „Postausgang“."
    >
      <TextField
        {...bind('smtpHost')}
        placeholder="smtp.example.com"
        autoCapitalize="none"
        description="Ohne Server verschickt der Shop keine E-Mails."
      />
      <FieldRow minWidth={140}>
        <SelectField
          field={{ value: smtpSecurity, set: setSecurity }}
          label={label}
          options={securities}
        />
        <NumberField {...bind('smtpPort')} emptyValue={usualPorts[smtpSecurity]} />
      </FieldRow>
      {smtpSecurity === 'NONE' && (
        <Notice tone="warning">
          Passwort und E-Mails gehen unverschlüsselt durchs Netz. Das passt nur zu einem Server im
          eigenen Haus.
        </Notice>
      )}
      <TextField {...bind('smtpUsername')} autoComplete="off" autoCapitalize="none" />
      <SecretField {...bindSecret('smtpPassword')} />
    </Card>
  );
}

function MailTrialCard({ form }: SettingsEditor) {
  const client = useApolloClient();
  const { smtpHost, mailFrom } = form.saved;
  return (
    <TrialCard
      noun="Test-E-Mail"
      isReady={!form.isDirty && smtpHost !== '' && mailFrom !== ''}
      hint="Bitte speichern Sie zuerst Server und Absender."
      initialRecipient={mailFrom}
      recipientInput={{ label: 'Empfänger', type: 'email' }}
      send={(to) => mutate(client, MailTestSendDocument, { to })}
    />
  );
}
