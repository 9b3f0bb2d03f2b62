import { Input, Stack, Tabs, Text } from '@mantine/core';
import { IconAlertCircle, IconCircleCheck, IconCircleDashed } from '@tabler/icons-react';
import { useDeferredValue } from 'react';
import { Markdown } from '../../shared/markdown/Markdown';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import { Card } from '../kit/page/Card';
import styles from './Settings.module.css';
import { SettingsPage } from './SettingsPage';

const pages = [
  { title: 'AGB', text: 'termsAndConditionsText', address: 'termsAndConditions' },
  { title: 'Datenschutz', text: 'privacyPolicyText', address: 'privacyPolicy' },
  { title: 'Impressum', text: 'imprintText', address: 'imprint' },
  { title: 'Allergene', text: 'allergensText', address: 'allergens' },
] as const;

export function LegalSettings() {
  return (
    <SettingsPage
      title="Rechtstexte"
      subtitle="Verlinkt in der Fußzeile und beim Bestellen. Ohne Text und Link bleibt ein Eintrag verborgen."
      width="wide"
    >
      {({ form, bind }) => (
        <Card>
          <Tabs defaultValue={pages[0].title} keepMountedMode="display-none">
            <Tabs.List mb="md">
              {pages.map(({ title, text, address }) => (
                <Tabs.Tab
                  key={title}
                  value={title}
                  leftSection={
                    <FillMark
                      hasError={Boolean(form.at(text).error ?? form.at(address).error)}
                      isFilled={Boolean(form.value[text] || form.value[address])}
                    />
                  }
                >
                  {title}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            {pages.map(({ title, text, address }) => (
              <Tabs.Panel key={title} value={title} className={styles.split}>
                <Stack>
                  <TextAreaField
                    {...bind(text)}
                    minRows={12}
                    maxRows={24}
                    description="Markdown: ## Überschrift, **fett**, - Aufzählung, [Text](https://…)"
                  />
                  <TextField
                    {...bind(address)}
                    type="url"
                    placeholder="https://"
                    description="Falls der Text auf einer anderen Website steht. Gilt nur, solange das Textfeld leer ist."
                  />
                </Stack>
                <Preview markdown={form.value[text]} />
              </Tabs.Panel>
            ))}
          </Tabs>
        </Card>
      )}
    </SettingsPage>
  );
}

function FillMark({ isFilled, hasError }: { isFilled: boolean; hasError: boolean }) {
  if (hasError) {
    return (
      <IconAlertCircle size={16} color="var(--color-error)" role="img" aria-label="Fehlerhaft:" />
    );
  }
  return isFilled ? (
    <IconCircleCheck size={16} color="var(--color-success)" role="img" aria-label="Ausgefüllt:" />
  ) : (
    <IconCircleDashed size={16} aria-hidden />
  );
}

function Preview({ markdown }: { markdown: string }) {
  const shown = useDeferredValue(markdown);
  return (
    <section aria-label="Vorschau">
      <Input.Label labelElement="div">Vorschau</Input.Label>
      <div className={styles.legalPreview} tabIndex={0}>
        {shown.trim() ? (
          <Markdown>{shown}</Markdown>
        ) : (
          <Text c="dimmed">Hier erscheint der Text so, wie Ihre Kunden ihn lesen.</Text>
        )}
      </div>
    </section>
  );
}
