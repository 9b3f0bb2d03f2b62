import { SwitchField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { SettingsPage } from './SettingsPage';
import type { SwitchName } from './values';

const groups: Record<string, [name: SwitchName, description: string][]> = {
  'Startseite und Filialübersicht': [
    ['enablePluginHomePage', 'Zeigt eine Startseite statt der Liste der Filialen.'],
    ['enablePluginMapbox', 'Zeigt Ihre Filialen auf der Startseite in einer Karte.'],
    ['enablePluginSearch', 'Ein Suchfeld für PLZ und Ort über der Liste der Filialen.'],
    ['enablePluginTags', 'Kunden grenzen die Liste der Filialen nach Tags ein.'],
  ],
  Bestellen: [
    ['enablePluginCategoryBar', 'Eine Leiste über der Speisekarte führt zu jeder Kategorie.'],
    ['enablePluginDonations', 'Kunden wählen, an wen Sie für ihre Bestellung spenden.'],
    ['enablePluginOrderReviews', 'Kunden können eine abgeschlossene Bestellung bewerten.'],
    ['enablePluginPWA', 'Kunden können den Shop auf ihren Startbildschirm legen.'],
  ],
  Betrieb: [
    ['enablePluginFrontdesk', 'Ein Tablet an der Theke nimmt Bestellungen ohne Anmeldung an.'],
    ['enablePluginSMS', 'Verschickt Nachrichten zu Bestellungen. Braucht einen SMS-Anbieter.'],
    ['enablePluginToolbar', 'Wer angemeldet ist, sieht im Shop Abkürzungen in die Verwaltung.'],
  ],
  'Zahlungsarten bereitstellen': [
    ['enablePluginATMCard', 'Ausschalten sperrt die Kartenzahlung in allen Filialen.'],
    ['enablePluginHydroAGVoucher', 'Ausschalten sperrt die Gutscheine in allen Filialen.'],
    ['enablePluginDatatrans', 'Online-Zahlung. Braucht einen Vertrag mit Datatrans.'],
    ['enablePluginStripe', 'Online-Zahlung. Braucht ein Konto bei Stripe.'],
  ],
};

export function FeatureSettings() {
  return (
    <SettingsPage title="Funktionen" subtitle="Beim Ausschalten gehen keine Daten verloren.">
      {({ bind }) =>
        Object.entries(groups).map(([title, switches]) => (
          <Card key={title} title={title}>
            {switches.map(([name, description]) => (
              <SwitchField key={name} {...bind(name)} description={description} />
            ))}
          </Card>
        ))
      }
    </SettingsPage>
  );
}
