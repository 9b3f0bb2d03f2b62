import { SimpleGrid, Text } from '@mantine/core';
import { SelectField } from '../kit/fields/ChoiceFields';
import { NumberField } from '../kit/fields/NumberFields';
import { Card, FieldRow } from '../kit/page/Card';
import { TaxField } from '../products/form/TaxField';
import type { ImportOptions, Report } from './request';

const TAX = 'MwSt';

interface ColumnsCardProps {
  report: Report;
  reading: ImportOptions;
  onCorrect: (changes: ImportOptions) => void;
}

export function ColumnsCard({ report, reading, onCorrect }: ColumnsCardProps) {
  const chosen = reading.columns ?? report.columns.map(({ field }) => field);
  const options = [
    { value: '', label: 'Nicht importieren' },
    ...report.fields.map((field) => ({ value: field, label: field })),
  ];
  const lacksTax =
    Boolean(reading.defaultTax) || report.problems.some(({ field }) => field === TAX);

  function assign(column: number, field: string) {
    // A field comes from one column only, so it leaves the one that had it.
    const others = report.columns.map((_, index) =>
      chosen[index] === field ? '' : (chosen[index] ?? ''),
    );
    onCorrect({ columns: others.with(column, field) });
  }

  return (
    <Card title="Spalten" description="Prüfen Sie, was in welcher Spalte Ihrer Datei steht.">
      <SimpleGrid type="container" cols={{ base: 2, '560px': 3, '800px': 4 }} spacing="sm">
        {report.columns.map(({ heading, example }, index) => (
          <div key={index} style={{ minWidth: 0, alignSelf: 'end' }}>
            <SelectField
              label={heading || `Spalte ${index + 1}`}
              options={options}
              field={{ value: chosen[index] ?? '', set: (field: string) => assign(index, field) }}
            />
            <Text size="xs" c="dimmed" mt={2} truncate>
              {example ? `z. B. ${example}` : 'leer'}
            </Text>
          </div>
        ))}
      </SimpleGrid>
      <FieldRow minWidth={240}>
        <NumberField
          label="Zeile der Überschriften"
          description="0, wenn die Datei keine hat."
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          maw={230}
          field={{
            value: reading.headerRow === undefined ? report.headerRow : reading.headerRow,
            set: (headerRow: number | null) => onCorrect({ headerRow, columns: undefined }),
          }}
        />
        {(lacksTax || !chosen.includes(TAX)) && (
          <TaxField
            label="MwSt für neue Produkte ohne Angabe"
            field={{
              value: reading.defaultTax ?? null,
              set: (defaultTax) => onCorrect({ defaultTax }),
            }}
          />
        )}
      </FieldRow>
    </Card>
  );
}
