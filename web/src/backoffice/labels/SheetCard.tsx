import { Anchor, Radio, Stack, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { LabelLayout } from '../../shared/api/schema.generated';
import { ADMINS } from '../app/feature';
import { CheckboxField } from '../kit/fields/ChoiceFields';
import { NumberField } from '../kit/fields/NumberFields';
import { PricesOfField } from '../kit/fields/PricesOfField';
import type { Binding, Field } from '../kit/form/field';
import { Card, FieldRow } from '../kit/page/Card';
import { useStaff } from '../session/staff';
import type { LabelsQuery } from './labels.generated';
import type { SheetOptions } from './useSheetOptions';

const layouts: Record<LabelLayout, { name: string; contents: string }> = {
  COMPACT: { name: 'Kompakt', contents: 'Name, Preis, Grundpreis und Allergene' },
  DETAIL: { name: 'Ausführlich', contents: 'Dazu Beschreibung und Artikelnummer' },
};

const millimetres = { unit: 'mm', places: 1, emptyValue: 0 };

interface SheetCardProps {
  options: Field<SheetOptions>;
  grids: LabelsQuery['labelGrids'];
  branch: Binding<string | null>;
}

export function SheetCard({ options, grids, branch }: SheetCardProps) {
  const { can } = useStaff();
  const layout = options.at('layout');
  const margins = options.at('margins').at(layout.value);
  const toSettings = can(ADMINS) && (
    <Anchor component={Link} to="/settings/labels">
      Raster ändern
    </Anchor>
  );
  return (
    <Card title="Bogen" action={toSettings}>
      <Stack gap="xs" role="radiogroup" aria-label="Format">
        {grids.map((grid) => (
          <Radio
            key={grid.layout}
            name="layout"
            label={`${layouts[grid.layout].name}, ${grid.rows} × ${grid.columns}`}
            description={layouts[grid.layout].contents}
            checked={grid.layout === layout.value}
            onChange={() => layout.set(grid.layout)}
          />
        ))}
      </Stack>
      <PricesOfField field={branch} />
      <FieldRow minWidth={110}>
        <NumberField label="Rand seitlich" field={margins.at('x')} {...millimetres} />
        <NumberField label="Rand oben, unten" field={margins.at('y')} {...millimetres} />
      </FieldRow>
      <CheckboxField label="Schnittlinien" field={options.at('hasOutlines')} />
      {layout.value === 'COMPACT' && (
        <CheckboxField label="Allergen-Legende als letzte Seite" field={options.at('hasLegend')} />
      )}
      <Text c="dimmed">Bitte in tatsächlicher Größe drucken.</Text>
    </Card>
  );
}
