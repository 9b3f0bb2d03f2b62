import { useQuery } from '@apollo/client/react';
import type { Option } from '../../shared/format/options';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { SelectField } from '../kit/fields/ChoiceFields';
import { ColorField } from '../kit/fields/ColorField';
import { TextField } from '../kit/fields/TextField';
import { ImageField } from '../kit/media/MediaFields';
import { Card, FieldRow } from '../kit/page/Card';
import { ThemeFontsDocument } from './settings.generated';
import styles from './Settings.module.css';
import { SettingsPage, type SettingsEditor } from './SettingsPage';
import { ThemePreview } from './ThemePreview';

const radii = [
  { value: '0', label: 'Eckig' },
  { value: '0.3rem', label: 'Leicht gerundet' },
  { value: '0.6rem', label: 'Gerundet' },
  { value: '1rem', label: 'Stark gerundet' },
  { value: '1.5rem', label: 'Rund' },
];

const swatches = [
  '#60A531',
  '#CDD145',
  '#1F7A6D',
  '#1D5FA8',
  '#6B3FA0',
  '#B3261E',
  '#E0762B',
  '#F2C230',
  '#7A4A2B',
  '#222222',
];

/** A value that was set through the API stays a choice. */
function including(options: Option<string>[], value: string): Option<string>[] {
  return options.some((option) => option.value === value)
    ? options
    : [...options, { value, label: value }];
}

export function ThemeSettings() {
  return (
    <SettingsPage title="Erscheinungsbild" width="normal">
      {(editor) => <ThemeEditor {...editor} />}
    </SettingsPage>
  );
}

function ThemeEditor({ form, bind }: SettingsEditor) {
  const query = useQuery(ThemeFontsDocument);
  useErrorEntry(query, 'Schriftarten konnten nicht geladen werden.');
  const fonts = query.data?.fonts ?? [];
  const families = fonts.map(({ family }) => ({ value: family, label: family }));
  const { font, fontUrl } = form.value;
  // A path that is still being typed is not worth a request for each letter.
  const ownFontUrl = fontUrl === form.saved.fontUrl ? fontUrl : '';

  function chooseFont(family: string) {
    form.at('font').set(family);
    form.at('fontUrl').set('');
  }

  return (
    <div className={styles.split}>
      <div>
        <Card
          title="Farben"
          description="Wo Text darauf steht, passt der Shop den Farbton an, damit er lesbar bleibt."
        >
          <FieldRow minWidth={140}>
            <ColorField {...bind('primaryColor')} swatches={swatches} />
            <ColorField {...bind('secondaryColor')} swatches={swatches} />
          </FieldRow>
        </Card>
        <Card title="Schrift und Form">
          <FieldRow minWidth={140}>
            <SelectField
              {...bind('font')}
              field={{ ...form.at('font'), set: chooseFont }}
              options={including(families, form.saved.font)}
            />
            <SelectField
              {...bind('borderRadius')}
              options={including(radii, form.saved.borderRadius)}
            />
          </FieldRow>
          <TextField
            {...bind('fontUrl')}
            placeholder="Automatisch"
            description="Nur nötig, wenn Sie die Schrift selbst auf diesem Server bereitstellen."
          />
        </Card>
      </div>
      <div className={styles.sticky}>
        <Card title="Vorschau">
          <ThemePreview
            settings={form.value}
            fontUrl={ownFontUrl || fonts.find(({ family }) => family === font)?.url}
          />
        </Card>
      </div>
      <Card title="Bilder">
        <FieldRow>
          <ImageField
            {...bind('logoId')}
            description="Steht statt des Namens im Shop und in E-Mails."
          />
          <ImageField
            {...bind('faviconId')}
            description="Für den Browser-Tab und die App. Am besten quadratisch, ab 512 Pixel."
          />
        </FieldRow>
      </Card>
    </div>
  );
}
