import { Anchor, Button, Group, SimpleGrid, Text } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { formatDateTime } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { ListPage } from '../kit/list/ListPage';
import { Card } from '../kit/page/Card';
import { Timestamp } from '../kit/page/Timestamp';
import { countOf } from '../kit/resource/resource';
import { IMPORT_PATH } from '../productImport/feature';
import { products } from '../products/resource';
import { useStaff } from '../session/staff';
import { MenuListDocument, type MenuStateFragment } from './menus.generated';
import { menus as resource } from './resource';
import { useMenus, useMenuStatus } from './useMenus';

export function MenuList() {
  const statusOf = useMenuStatus();
  return (
    <ListPage
      resource={resource}
      query={MenuListDocument}
      rowName={nameOf}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      columns={[
        { header: 'Name', sort: 'NAME', cell: nameOf },
        {
          header: 'Status',
          cell: (menu) => <Badge tone={statusOf(menu).tone}>{statusOf(menu).label}</Badge>,
        },
        { header: 'Gültigkeit', cell: (menu) => statusOf(menu).text },
        { header: 'Inhalt', isMinor: true, cell: (menu) => countOf(products, menu.productCount) },
        {
          header: 'Geändert',
          sort: 'UPDATED_AT',
          isMinor: true,
          cell: (menu) => <Timestamp at={menu.updatedAt} />,
        },
      ]}
      empty={{
        title: 'Noch kein Produktkatalog',
        text: 'Ein Produktkatalog ist die Speisekarte einer Filiale: Er bestimmt, welche Produkte Gäste sehen, und in welcher Reihenfolge.',
        action: (
          <Group gap="xs" justify="center">
            <Button component={Link} to={IMPORT_PATH} variant="default">
              Aus einer Tabelle übernehmen
            </Button>
            <Button component={Link} to={`${resource.path}/new`}>
              Produktkatalog anlegen
            </Button>
          </Group>
        ),
      }}
    >
      <BranchOverview />
    </ListPage>
  );
}

function nameOf(menu: MenuStateFragment) {
  return menu.name || 'Ohne Namen';
}

/** What each branch sells from now, and what comes next. */
function BranchOverview() {
  const { branches } = useStaff();
  const { menus } = useMenus();
  const [now] = useState(() => Date.now());
  if (menus.length === 0 || branches.length === 0) return null;

  const planned = menus
    .flatMap((menu) => (menu.availableFrom ? [{ menu, start: menu.availableFrom }] : []))
    .filter(({ start }) => Date.parse(start) > now)
    .sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
  const link = (menu: MenuStateFragment) => (
    <Anchor component={Link} to={`${resource.path}/${menu.id}`} underline="always">
      {nameOf(menu)}
    </Anchor>
  );

  return (
    <Card title="Was wo gilt">
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
        {branches.map(({ id, name, timeZone }) => {
          const isHere = (branch: { id: string }) => branch.id === id;
          const active = menus.find((menu) => menu.activeBranches.some(isHere));
          const next = planned.find(({ menu }) => menu.branches.some(isHere));
          return (
            <div key={id} role="group" aria-label={name}>
              <Text fw={600}>{name}</Text>
              <Text>
                {active ? (
                  <>Jetzt: {link(active)}</>
                ) : (
                  <Badge tone="warning">Kein aktiver Katalog</Badge>
                )}
              </Text>
              {next && (
                <Text c="dimmed">
                  Ab {formatDateTime(next.start, timeZone)}: {link(next.menu)}
                </Text>
              )}
            </div>
          );
        })}
      </SimpleGrid>
    </Card>
  );
}
