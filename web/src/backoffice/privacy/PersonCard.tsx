import { Button, Group } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import type { PersonInput } from '../../shared/api/schema.generated';
import { counted } from '../../shared/format/number';
import { Notice } from '../../shared/ui/Notice';
import { useDownload } from '../kit/download/useDownload';
import { Card, FieldRow } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { FILES, ORDERS, REQUESTS } from './counts';
import { ErasureDialog, type Erasure } from './Erasure';
import type { FindingsFragment } from './privacy.generated';

export interface Search {
  person: PersonInput;
  found: FindingsFragment;
}

interface PersonCardProps {
  search: Search;
  onErased: (erasure: Erasure) => void;
}

export function PersonCard({ search: { person, found }, onErased }: PersonCardProps) {
  const archive = useDownload('/personal-data/export', person);
  const [isErasing, setErasing] = useState(false);
  const counts = [
    counted(found.orderCount, ORDERS),
    counted(found.formRequestCount, REQUESTS),
    counted(found.fileCount, FILES),
  ];
  return (
    <Card title="Gespeicherte Daten" description={<span role="status">{counts.join(' · ')}</span>}>
      <FieldRow>
        <Facts facts={{ Name: found.names.join('\n') || 'Nicht angegeben' }} />
        <Facts facts={{ 'E-Mail': found.emails.join('\n') || 'Nicht angegeben' }} />
        <Facts facts={{ Telefon: found.phones.join('\n') || 'Nicht angegeben' }} />
      </FieldRow>
      {found.names.length > 1 && (
        <Notice tone="warning" title="Mehrere Namen">
          Vielleicht teilen sich mehrere Personen eine Adresse oder Nummer. Export und Anonymisieren
          umfassen alle Treffer.
        </Notice>
      )}
      {found.waitingOrderCount > 0 && (
        <Notice>
          {counted(found.waitingOrderCount, ['Bestellung ist', 'Bestellungen sind'])} bereits zum
          Anonymisieren vorgemerkt.
        </Notice>
      )}
      <Group justify="end" gap="xs">
        <Button variant="default" c="red" onClick={() => setErasing(true)}>
          Anonymisieren
        </Button>
        <Button
          leftSection={<IconDownload size={16} />}
          loading={archive.isLoading}
          onClick={archive.start}
        >
          Daten exportieren
        </Button>
      </Group>
      {isErasing && (
        <ErasureDialog
          person={person}
          found={found}
          onErased={onErased}
          onClose={() => setErasing(false)}
        />
      )}
    </Card>
  );
}
