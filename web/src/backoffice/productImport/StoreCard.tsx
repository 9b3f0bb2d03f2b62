import { Button, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { namedOptions } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { TextField } from '../kit/fields/TextField';
import { Card, FieldRow } from '../kit/page/Card';
import { countOf } from '../kit/resource/resource';
import { useMenus } from '../menus/useMenus';
import { products } from '../products/resource';
import type { ImportOptions, Report } from './request';

const NO_MENU = 'none';
const NEW_MENU = 'new';

interface StoreCardProps {
  report: Report;
  isBusy: boolean;
  onStore: (placement: ImportOptions) => void;
  children: ReactNode;
}

export function StoreCard({ report, isBusy, onStore, children }: StoreCardProps) {
  const { menus, isReady } = useMenus();
  const [choice, setChoice] = useState<string | null>(null);
  const [newMenuName, setNewMenuName] = useState('Speisekarte');
  const obvious = menus.length > 1 ? NO_MENU : (menus[0]?.id ?? NEW_MENU);
  const menu = choice ?? obvious;
  const changing = report.created + report.updated;

  function store() {
    if (menu === NO_MENU) onStore({});
    else onStore(menu === NEW_MENU ? { newMenuName } : { menu });
  }

  return (
    <Card
      title="Übernehmen"
      description="Der Import gelingt ganz oder gar nicht. Er löscht kein Produkt."
    >
      {report.created > 0 && (
        <FieldRow minWidth={260}>
          <SelectField
            field={{ value: menu, set: setChoice }}
            label="Neue Produkte aufnehmen in"
            description="Gäste sehen nur, was in einem Produktkatalog steht."
            options={[
              { value: NO_MENU, label: 'Keinen Produktkatalog' },
              ...namedOptions(menus),
              { value: NEW_MENU, label: 'Einen neuen Produktkatalog' },
            ]}
          />
          {menu === NEW_MENU && (
            <TextField
              field={{ value: newMenuName, set: setNewMenuName }}
              label="Name des Katalogs"
              description="Er gilt in allen Filialen, die noch keinen haben."
            />
          )}
        </FieldRow>
      )}
      {children}
      <Group justify="end">
        <Button
          loading={isBusy}
          disabled={!isReady || report.problemCount > 0 || changing === 0}
          onClick={store}
        >
          {changing > 0 ? `${countOf(products, changing)} importieren` : 'Nichts zu importieren'}
        </Button>
      </Group>
    </Card>
  );
}
