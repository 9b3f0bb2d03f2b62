import { Button, Group } from '@mantine/core';
import { Link } from 'react-router-dom';
import { Badge } from '../../shared/ui/Badge';
import { updatedColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
import { countOf } from '../kit/resource/resource';
import { IMPORT_PATH } from '../productImport/feature';
import { products } from '../products/resource';
import { BranchOverview } from './BranchOverview';
import { MenuListDocument } from './menus.generated';
import { menuName, menus } from './resource';
import { useMenuStatus } from './useMenuStatus';

export function MenuList() {
  const statusOf = useMenuStatus();
  return (
    <ListPage
      resource={menus}
      query={MenuListDocument}
      rowName={menuName}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      columns={[
        { header: 'Name', sort: 'NAME', cell: menuName },
        {
          header: 'Status',
          cell: (menu) => <Badge tone={statusOf(menu).tone}>{statusOf(menu).label}</Badge>,
        },
        { header: 'Gültigkeit', cell: (menu) => statusOf(menu).text },
        { header: 'Inhalt', isMinor: true, cell: (menu) => countOf(products, menu.productCount) },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch kein Produktkatalog',
        text: 'Ein Produktkatalog ist die Speisekarte einer Filiale: Er bestimmt, welche Produkte Gäste sehen, und in welcher Reihenfolge.',
        action: (
          <Group gap="xs" justify="center">
            <Button component={Link} to={IMPORT_PATH} variant="default">
              Aus einer Tabelle übernehmen
            </Button>
            <Button component={Link} to={`${menus.path}/new`}>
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
