import { Group } from '@mantine/core';
import { mutate } from '../../shared/api/mutate';
import type { OpenState } from '../../shared/api/schema.generated';
import { addressLine } from '../../shared/format/contact';
import { orderTypeLabels } from '../../shared/format/labels';
import { counted } from '../../shared/format/number';
import { Badge } from '../../shared/ui/Badge';
import { nameColumn } from '../kit/list/columns';
import { enumFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import type { BulkAction } from '../kit/list/types';
import { Thumbnail } from '../kit/media/Thumbnail';
import { BranchListDocument, BranchUpdateDocument } from './branches.generated';
import { branches } from './resource';
import { VisibilityBadge } from './VisibilityBadge';

const openLabels: Record<OpenState, string> = {
  OPEN: 'Geöffnet',
  CLOSING_SOON: 'Schließt bald',
  CLOSED: 'Geschlossen',
};

const visibilityFilter = enumFilter(
  'visibility',
  'Sichtbarkeit',
  { public: 'Öffentlich', hidden: 'Verborgen' },
  (value) => ({ isPublic: value === 'public' }),
);

function setPublic(isPublic: boolean): BulkAction<{ id: string }>['run'] {
  return ({ id }, client) => mutate(client, BranchUpdateDocument, { id, input: { isPublic } });
}

export function BranchList() {
  return (
    <ListPage
      resource={branches}
      query={BranchListDocument}
      rowName={(branch) => branch.name}
      rowImage={(branch) => <Thumbnail image={branch.logo ?? branch.images[0]} />}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={[visibilityFilter]}
      columns={[
        nameColumn,
        {
          header: 'Status',
          cell: ({ isPublic, warnings: { length } }) => (
            <Group gap={6}>
              <VisibilityBadge isPublic={isPublic} />
              {length > 0 && (
                <Badge tone="warning">{counted(length, ['Hinweis', 'Hinweise'])}</Badge>
              )}
            </Group>
          ),
        },
        { header: 'Jetzt', cell: (branch) => openLabels[branch.openingStatus.state] },
        {
          header: 'Adresse',
          isMinor: true,
          cell: addressLine,
        },
        {
          header: 'Bestellarten',
          isMinor: true,
          cell: (branch) =>
            [
              branch.isTakeawayEnabled && orderTypeLabels.TAKEAWAY,
              branch.isDeliveryEnabled && orderTypeLabels.DELIVERY,
              branch.isDineInEnabled && orderTypeLabels.DINE_IN,
            ]
              .filter(Boolean)
              .join(', '),
        },
      ]}
      bulkActions={[
        { label: 'Veröffentlichen', done: 'veröffentlicht', run: setPublic(true) },
        { label: 'Verbergen', done: 'verborgen', run: setPublic(false) },
      ]}
      empty={{
        title: 'Legen Sie Ihre erste Filiale an',
        text: 'Eine Filiale ist ein Standort mit eigenen Öffnungszeiten, Bestellarten und Zahlungsarten. Auch ein Shop mit nur einem Standort braucht eine.',
      }}
    />
  );
}
