import { skipToken, useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import type { DeviceType } from '../../shared/api/schema.generated';
import { CheckboxesField } from '../kit/fields/ChoiceFields';
import { DeviceDepartmentsDocument } from './devices.generated';
import type { DeviceForm } from './values';

const descriptions: Record<DeviceType, string> = {
  PRINT:
    'Druckt die Produkte der gewählten Abteilungen, ohne Auswahl alle. Ganze Bestellungen und Produkte ohne Abteilung, die sonst nirgends gedruckt würden, druckt er mit.',
  NOTIFICATION:
    'Meldet neue Bestellungen nur, wenn sie diese Abteilungen betreffen. Ohne Auswahl meldet es alle.',
};

export function DepartmentsField({ form }: { form: DeviceForm }) {
  const { branchId, type } = form.value;
  const query = useQuery(
    DeviceDepartmentsDocument,
    branchId ? { variables: { branchId }, fetchPolicy: 'cache-and-network' } : skipToken,
  );
  useErrorEntry(query, 'Abteilungen konnten nicht geladen werden.');
  const edges = (branchId && query.data?.departments.edges) || [];
  if (edges.length === 0) return null;
  return (
    <CheckboxesField
      field={form.at('departmentIds')}
      label="Abteilungen"
      description={descriptions[type]}
      options={edges.map(({ node }) => ({ value: node.id, label: node.name }))}
      columns={3}
    />
  );
}
