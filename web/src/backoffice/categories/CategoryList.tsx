import { Badge } from '../../shared/ui/Badge';
import { nameColumn, updatedColumn } from '../kit/list/columns';
import { activationActions, activeFilter } from './activation';
import { ListPage } from '../kit/list/ListPage';
import { Thumbnail } from '../kit/media/Thumbnail';
import { countOf } from '../kit/resource/resource';
import { products } from '../products/resource';
import { CategoryListDocument, CategoryUpdateDocument } from './categories.generated';
import { categories } from './resource';

export function CategoryList() {
  return (
    <ListPage
      resource={categories}
      query={CategoryListDocument}
      rowName={(category) => category.name}
      rowImage={(category) => <Thumbnail image={category.image} />}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={[activeFilter]}
      bulkActions={activationActions(CategoryUpdateDocument)}
      columns={[
        nameColumn,
        {
          header: 'Status',
          cell: ({ isEnabled, schedule }) => {
            if (!isEnabled) return <Badge>Inaktiv</Badge>;
            return schedule.length > 0 ? (
              <Badge tone="info">Nach Zeitplan</Badge>
            ) : (
              <Badge tone="success">Aktiv</Badge>
            );
          },
        },
        { header: 'Inhalt', cell: ({ productIds }) => countOf(products, productIds.length) },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch keine Kategorien',
        text: 'Kategorien wie „Suppen“ oder „Gebäck“ gliedern Ihr Angebot im Shop.',
      }}
    />
  );
}
