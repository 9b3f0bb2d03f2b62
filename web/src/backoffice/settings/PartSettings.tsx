import { Button } from '@mantine/core';
import { Link } from 'react-router-dom';
import { BlockOptionsDocument } from '../kit/fields/options.generated';
import { ReferenceField } from '../kit/fields/ReferenceField';
import { Card } from '../kit/page/Card';
import { SettingsPage } from './SettingsPage';

const parts = [
  ['headerBlockId', 'Ersetzt Logo und Navigation am Anfang jeder Seite.'],
  ['footerBlockId', 'Ersetzt Öffnungszeiten und Kontakt am Ende jeder Seite.'],
  ['branchIntroBlockId', 'Ersetzt das Banner über der Speisekarte.'],
  ['thankYouBlockId', 'Ersetzt den Dank auf der Statusseite einer Bestellung.'],
] as const;

export function PartSettings() {
  const toBlocks = (
    <Button component={Link} to="/blocks" variant="default">
      Inhalte bearbeiten
    </Button>
  );
  return (
    <SettingsPage
      title="Eigene Bereiche"
      subtitle="Ersetzen Sie Teile des Shops durch eigene Inhalte."
      actions={toBlocks}
    >
      {({ bind }) => (
        <Card>
          {parts.map(([name, description]) => (
            <ReferenceField
              key={name}
              {...bind(name)}
              query={BlockOptionsDocument}
              placeholder="Standard"
              description={description}
            />
          ))}
        </Card>
      )}
    </SettingsPage>
  );
}
