import { TextAreaField, TextField } from '../kit/fields/TextField';
import { Card, FieldRow } from '../kit/page/Card';
import { ImageField } from '../kit/media/MediaFields';
import { SettingsPage } from './SettingsPage';

export function GeneralSettings() {
  return (
    <SettingsPage title="Allgemein">
      {({ bind }) => (
        <>
          <Card title="Ihr Betrieb">
            <FieldRow>
              <TextField
                {...bind('shopName')}
                description="Steht im Shop und als Absender in E-Mails."
                required
              />
              <TextField
                {...bind('businessName')}
                description="Der rechtliche Name, etwa mit GmbH."
              />
            </FieldRow>
            <FieldRow>
              <TextField {...bind('website')} type="url" placeholder="https://" />
              <TextField
                {...bind('currency')}
                maxLength={3}
                description="EUR, CHF oder ein anderer Code. Preise werden nicht umgerechnet."
                required
              />
            </FieldRow>
          </Card>
          <Card
            title="Vorstellung"
            description="So stellt sich Ihr Shop im Browser und auf der Startseite vor."
          >
            <TextField {...bind('title')} description="Ohne Titel gilt der Name des Shops." />
            <TextAreaField {...bind('description')} />
          </Card>
          <Card
            title="Suchmaschinen und geteilte Links"
            description="Bleiben die Texte leer, gelten Titel und Beschreibung von oben."
          >
            <TextField {...bind('seoTitle')} description="Am besten bis 60 Zeichen." />
            <TextAreaField {...bind('seoDescription')} description="Am besten bis 160 Zeichen." />
            <ImageField
              {...bind('ogImageId')}
              description="Erscheint, wenn jemand einen Link teilt. Am besten 1200 × 630 Pixel."
            />
          </Card>
          <Card title="Werbung">
            <TextField
              {...bind('pixelId')}
              inputMode="numeric"
              description="Meldet Seitenaufrufe und Käufe an Meta, aber erst nach Zustimmung im Cookie-Banner."
            />
          </Card>
        </>
      )}
    </SettingsPage>
  );
}
