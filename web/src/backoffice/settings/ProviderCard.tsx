import { useQuery } from '@apollo/client/react';
import { Button, CopyButton, Group, TextInput } from '@mantine/core';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { Badge } from '../../shared/ui/Badge';
import { Notice } from '../../shared/ui/Notice';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { ConnectionCheck } from '../payments/ConnectionCheck';
import { providerName } from '../payments/labels';
import { PaymentProvidersDocument } from '../payments/payments.generated';
import { MethodSwitch } from './MethodSwitch';
import { SecretField } from './SecretField';
import type { SettingsEditor } from './SettingsPage';

const providers = {
  DATATRANS: {
    name: 'enableDatatrans',
    plugin: 'enablePluginDatatrans',
    secrets: [
      ['datatransMerchantId', 'Die „Merchant ID“ aus Ihrem Datatrans-Konto.'],
      [
        'datatransPassword',
        'Das Passwort für Server-zu-Server-Aufrufe, nicht das Ihrer Anmeldung.',
      ],
      ['datatransHmacKey', 'Der HMAC-Schlüssel, mit dem Datatrans seine Rückmeldungen signiert.'],
    ],
    callback: 'Der Shop nennt sie Datatrans bei jeder Zahlung selbst.',
  },
  STRIPE: {
    name: 'enableStripe',
    plugin: 'enablePluginStripe',
    secrets: [
      ['stripeSecretKey', 'Beginnt mit sk_live_. Mit einem sk_test_ läuft Stripe im Testmodus.'],
      ['stripeWebhookSecret', 'Beginnt mit whsec_. Stripe zeigt es beim Anlegen des Webhooks.'],
    ],
    callback: 'Legen Sie bei Stripe einen Webhook mit dieser Adresse an.',
  },
} as const;

const modes = {
  LIVE: { label: 'Echtbetrieb', tone: 'success', warning: '' },
  TEST: {
    label: 'Testmodus',
    tone: 'warning',
    warning: 'Im Testmodus gelten Bestellungen als bezahlt, obwohl kein echtes Geld fließt.',
  },
  SIMULATED: {
    label: 'Simuliert',
    tone: 'info',
    warning: 'Der Demo-Shop zeigt eine simulierte Zahlungsseite, bis Sie Zugangsdaten speichern.',
  },
  NONE: {
    label: 'Nicht verbunden',
    tone: 'neutral',
    warning: 'Kunden sehen diese Zahlungsart erst, wenn Sie die Zugangsdaten gespeichert haben.',
  },
} as const;

interface ProviderCardProps {
  editor: SettingsEditor;
  method: keyof typeof providers;
}

/** An online provider's switch and, while it is on or has any, its credentials. */
export function ProviderCard({ editor, method }: ProviderCardProps) {
  const query = useQuery(PaymentProvidersDocument, { fetchPolicy: 'cache-and-network' });
  useErrorEntry(query, 'Konfiguration konnte nicht geladen werden.');
  const connection = query.data?.paymentProviders.find((one) => one.method === method);
  const mode = connection && modes[connection.mode ?? 'NONE'];

  const { name, plugin, secrets, callback } = providers[method];
  const title = providerName(method);
  const isOn = editor.form.value[name] && editor.form.value[plugin];
  const hasSecrets = secrets.some(([secret]) => editor.bindSecret(secret).isStored);

  return (
    <Card title={title} action={mode && <Badge tone={mode.tone}>{mode.label}</Badge>}>
      <MethodSwitch
        editor={editor}
        name={name}
        plugin={plugin}
        description={`Kunden zahlen beim Bestellen auf der Seite von ${title}.`}
      />
      {isOn && mode?.warning && (
        <Notice tone={mode.tone === 'warning' ? 'warning' : 'info'}>{mode.warning}</Notice>
      )}
      {(isOn || hasSecrets) && (
        <>
          {secrets.map(([secret, description]) => (
            <SecretField key={secret} {...editor.bindSecret(secret)} description={description} />
          ))}
          {method === 'DATATRANS' && (
            <SwitchField
              {...editor.bind('isPaymentTestMode')}
              description="Nutzt die Sandbox von Datatrans, die eigene Zugangsdaten hat."
            />
          )}
          {connection && (
            <CallbackAddress title={title} url={connection.callbackUrl} description={callback} />
          )}
          <ConnectionCheck
            // A result holds only for the credentials that it was found with.
            key={String(editor.form.isDirty)}
            provider={method}
            isReady={hasSecrets && !editor.form.isDirty}
          />
        </>
      )}
    </Card>
  );
}

function CallbackAddress(props: { title: string; url: string; description: string }) {
  const label = `Webhook-Adresse für ${props.title}`;
  return (
    <TextInput
      readOnly
      label={label}
      description={props.description}
      value={props.url}
      onFocus={({ target }) => target.select()}
      inputContainer={(input) => (
        <Group gap="xs" align="start" wrap="nowrap">
          <div style={{ flex: 1 }}>{input}</div>
          <CopyButton value={props.url}>
            {({ copied, copy }) => (
              <Button variant="default" onClick={copy}>
                {copied ? 'Kopiert' : 'Kopieren'}
              </Button>
            )}
          </CopyButton>
        </Group>
      )}
    />
  );
}
