import type { ApolloClient } from '@apollo/client';
import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { List, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Notice } from '../../shared/ui/Notice';
import { NumberField } from '../kit/fields/NumberFields';
import type { Binding } from '../kit/form/field';
import type { Form } from '../kit/form/useForm';
import { Card } from '../kit/page/Card';
import { ask } from '../kit/page/feedback';
import { SettingsPage } from '../settings/SettingsPage';
import type { SettingsValues } from '../settings/values';
import {
  dueText,
  isValidPeriod,
  logPeriods,
  personalPeriods,
  verbOf,
  type Period,
} from './periods';
import { RetentionForecastDocument } from './privacy.generated';

const TYPING_PAUSE_MS = 300;

export function RetentionSettings() {
  const client = useApolloClient();
  return (
    <SettingsPage
      title="Aufbewahrung"
      subtitle="Was älter ist als seine Frist, entfernt der Shop von selbst. Ohne Frist bleibt alles."
      confirm={(form) => confirmLosses(client, form)}
    >
      {({ bind }) => {
        const fieldFor = (period: Period) => (
          <PeriodField key={period.kind} period={period} {...bind(period.setting)} />
        );
        return (
          <>
            <Card title="Daten von Kunden">
              {personalPeriods.map(fieldFor)}
              <Notice title="Gesetzliche Aufbewahrung">
                Geschäftsunterlagen sind ab Jahresende aufzubewahren: in Österreich 7 Jahre, in
                Deutschland je nach Art 6 bis 10, in der Schweiz 10. Ob dazu die Namen in Ihren
                Bestellungen gehören, klärt Ihre Steuerberatung.
              </Notice>
            </Card>
            <Card title="Protokolle und Statistik">{logPeriods.map(fieldFor)}</Card>
          </>
        );
      }}
    </SettingsPage>
  );
}

interface PeriodFieldProps {
  period: Period;
  field: Binding<number | null>;
  label: string;
}

function PeriodField({ period, field, label }: PeriodFieldProps) {
  const [days] = useDebouncedValue(field.value, TYPING_PAUSE_MS);
  const { data, error } = useQuery(
    RetentionForecastDocument,
    isValidPeriod(days)
      ? { variables: { kind: period.kind, days }, fetchPolicy: 'no-cache' }
      : skipToken,
  );

  function outlook() {
    if (field.value === null) return 'Bleibt unbegrenzt gespeichert.';
    if (!isValidPeriod(field.value)) return 'Möglich sind 1 bis 36.500 Tage.';
    if (error) return 'Die Vorschau konnte nicht geladen werden.';
    if (!data || days !== field.value) return 'Wird gezählt …';
    if (data.forecast.count === 0) return 'Derzeit ist nichts so alt.';
    return <b>{`Der nächste Lauf ${verbOf(period)} ${dueText(period, data.forecast)}.`}</b>;
  }

  return (
    <Stack gap={4}>
      <NumberField
        field={field}
        label={label}
        description={period.description}
        unit="Tagen"
        styles={{ wrapper: { maxWidth: 180 } }}
      />
      <Text size="xs" role="status">
        {outlook()}
      </Text>
    </Stack>
  );
}

/** A mistyped period would be applied within minutes, so one that removes anything is asked about. */
async function confirmLosses(client: ApolloClient, { value, saved }: Form<SettingsValues>) {
  const losses: string[] = [];
  for (const period of [...personalPeriods, ...logPeriods]) {
    const days = value[period.setting];
    if (!isValidPeriod(days) || days === saved[period.setting]) continue;
    const { data } = await client.query({
      query: RetentionForecastDocument,
      variables: { kind: period.kind, days },
      fetchPolicy: 'no-cache',
    });
    if (data?.forecast.count) losses.push(`${verbOf(period)} ${dueText(period, data.forecast)}`);
  }
  if (losses.length === 0) return true;
  return ask({
    title: 'Fristen anwenden?',
    text: (
      <Stack gap="xs">
        <Text>Der nächste Lauf beginnt in wenigen Minuten. Er</Text>
        <List size="sm" listStyleType="disc">
          {losses.map((loss) => (
            <List.Item key={loss}>{loss}</List.Item>
          ))}
        </List>
        <Text>Das lässt sich nicht rückgängig machen.</Text>
      </Stack>
    ),
    confirm: 'Anwenden',
    isDestructive: true,
  });
}
