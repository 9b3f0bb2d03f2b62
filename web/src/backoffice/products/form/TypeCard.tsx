import { Radio, SimpleGrid } from '@mantine/core';
import type { ProductType } from '../../../shared/api/schema.generated';
import { optionsOf } from '../../../shared/format/options';
import { anchor, type Field } from '../../kit/form/field';
import { Card } from '../../kit/page/Card';
import { typeLabels } from '../labels';
import type { ProductValues } from '../values';
import { BundleEditor } from './BundleEditor';
import { PartsEditor } from './PartsEditor';

const hints: Record<ProductType, string> = {
  NORMAL: 'Gäste wählen nur die Menge.',
  CONFIGURABLE: 'Größe, Extras, Text oder Foto.',
  BUNDLE: 'Mehrere Produkte zum Festpreis.',
};

export function TypeCard({ form }: { form: Field<ProductValues> }) {
  const type = form.at('type');
  return (
    <Card title="Optionen und Pakete">
      <Radio.Group
        {...anchor(type, 'Art')}
        label="Art"
        value={type.value}
        error={type.error}
        onChange={(value) => type.set(value)}
      >
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs" my={6}>
          {optionsOf(typeLabels).map(({ value, label }) => (
            <Radio key={value} value={value} label={label} description={hints[value]} />
          ))}
        </SimpleGrid>
      </Radio.Group>
      {type.value === 'CONFIGURABLE' && <PartsEditor form={form} />}
      {type.value === 'BUNDLE' && <BundleEditor form={form} />}
    </Card>
  );
}
