import { Group, Stack, Text } from '@mantine/core';
import { NumberField } from '../kit/fields/NumberFields';
import type { Binding } from '../kit/form/field';
import { Card, FieldRow } from '../kit/page/Card';
import styles from './Settings.module.css';
import { SettingsPage } from './SettingsPage';

export function LabelSettings() {
  return (
    <SettingsPage
      title="Etiketten"
      subtitle="Stellen Sie das Raster so ein wie auf Ihren A4-Etikettenbögen."
    >
      {({ form }) => (
        <>
          <SheetCard
            title="Kompakte Etiketten"
            rows={form.at('labelCompactRows')}
            columns={form.at('labelCompactColumns')}
          />
          <SheetCard
            title="Ausführliche Etiketten"
            rows={form.at('labelDetailRows')}
            columns={form.at('labelDetailColumns')}
          />
        </>
      )}
    </SettingsPage>
  );
}

interface SheetCardProps {
  title: string;
  rows: Binding<number>;
  columns: Binding<number>;
}

const within = (count: number, most: number) => Math.min(Math.max(count, 1), most);

function SheetCard({ title, rows, columns }: SheetCardProps) {
  const across = within(columns.value, 10);
  const count = within(rows.value, 30) * across;
  return (
    <Card title={title}>
      <Group align="start" wrap="nowrap">
        <Stack flex={1} gap="xs">
          <FieldRow minWidth={100}>
            <NumberField field={rows} label="Zeilen" emptyValue={1} description="1 bis 30" />
            <NumberField field={columns} label="Spalten" emptyValue={1} description="1 bis 10" />
          </FieldRow>
          <Text c="dimmed">{count} je Bogen</Text>
        </Stack>
        <div
          className={styles.sheet}
          style={{ gridTemplateColumns: `repeat(${across}, 1fr)` }}
          aria-hidden
        >
          {Array.from({ length: count }, (_, index) => (
            <span key={index} />
          ))}
        </div>
      </Group>
    </Card>
  );
}
