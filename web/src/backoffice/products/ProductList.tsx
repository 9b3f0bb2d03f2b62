import { Box, Button, Group, Menu, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { activationActions, activeFilter } from '../categories/activation';
import { useCategoryOptions } from '../categories/useCategoryOptions';
import { nameColumn, updatedColumn } from '../kit/list/columns';
import { enumFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { Thumbnail } from '../kit/media/Thumbnail';
import { labelsPath } from '../labels/feature';
import { AddToMenuDialog } from '../menus/AddToMenuDialog';
import { IMPORT_PATH } from '../productImport/feature';
import { typeLabels } from './labels';
import { ProductPrice } from './ProductPrice';
import { ProductListDocument, ProductUpdateDocument } from './products.generated';
import { ProductStatus } from './ProductStatus';
import { RepriceDialog } from './RepriceDialog';
import { products } from './resource';

const importButton = (
  <Button component={Link} to={IMPORT_PATH} variant="default">
    Importieren
  </Button>
);

export function ProductList() {
  const categoryOptions = useCategoryOptions();
  const [dialog, setDialog] = useState<{ kind: 'prices' | 'menu'; ids: string[] }>();
  const close = () => setDialog(undefined);

  function selectionActions(rows: { id: string }[]) {
    const ids = rows.map(({ id }) => id);
    return (
      <>
        <Button variant="default" size="xs" onClick={() => setDialog({ kind: 'prices', ids })}>
          Preise ändern
        </Button>
        <Button variant="default" size="xs" onClick={() => setDialog({ kind: 'menu', ids })}>
          In Katalog aufnehmen
        </Button>
        <Button variant="default" size="xs" component={Link} to={labelsPath(ids)}>
          Etiketten drucken
        </Button>
      </>
    );
  }

  return (
    <ListPage
      resource={products}
      query={ProductListDocument}
      rowName={(product) => product.name}
      rowImage={(product) => <Thumbnail image={product.images[0]} />}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      actions={
        <>
          <MoreActions onReprice={() => setDialog({ kind: 'prices', ids: [] })} />
          <Box visibleFrom="xs">{importButton}</Box>
        </>
      }
      filters={[
        {
          name: 'category',
          label: 'Kategorie',
          options: categoryOptions,
          toFilter: (categoryId) => ({ categoryId }),
        },
        enumFilter('type', 'Art', typeLabels, (type) => ({ type })),
        activeFilter,
      ]}
      selectionActions={selectionActions}
      bulkActions={activationActions(ProductUpdateDocument)}
      columns={[
        nameColumn,
        { header: 'Status', cell: (product) => <ProductStatus product={product} /> },
        { header: 'Artikelnummer', isMinor: true, cell: (product) => product.uid },
        { header: 'Kategorie', isMinor: true, cell: (product) => product.category?.name },
        { header: 'Art', isMinor: true, cell: (product) => typeLabels[product.type] },
        {
          header: 'Preis',
          sort: 'PRICE',
          align: 'right',
          cell: (product) => (
            <>
              <ProductPrice product={product} />
              {product.branchPrices.length > 0 && !product.isPriceHidden && (
                <Text size="xs" c="dimmed">
                  je nach Filiale
                </Text>
              )}
            </>
          ),
        },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch keine Produkte',
        text: 'Legen Sie Ihr erstes Produkt an, oder übernehmen Sie Ihre Speisekarte aus einer Excel- oder CSV-Datei.',
        action: (
          <Group gap="xs" justify="center">
            {importButton}
            <Button component={Link} to={`${products.path}/new`}>
              Produkt anlegen
            </Button>
          </Group>
        ),
      }}
    >
      {dialog?.kind === 'prices' && <RepriceDialog ids={dialog.ids} onClose={close} />}
      {dialog?.kind === 'menu' && <AddToMenuDialog productIds={dialog.ids} onClose={close} />}
    </ListPage>
  );
}

function MoreActions({ onReprice }: { onReprice: () => void }) {
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button variant="default" rightSection={<IconChevronDown size={16} />}>
          Mehr
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={onReprice}>Preise ändern</Menu.Item>
        <Menu.Item component={Link} to={IMPORT_PATH}>
          Aus Datei importieren
        </Menu.Item>
        <Menu.Item component="a" href="/api/products/export?format=xlsx" download>
          Als Excel-Datei exportieren
        </Menu.Item>
        <Menu.Item component="a" href="/api/products/export?format=csv" download>
          Als CSV-Datei exportieren
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
