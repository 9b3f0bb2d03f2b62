import { ListPage } from '../kit/list/ListPage';
import { Thumbnail } from '../kit/media/Thumbnail';
import { Timestamp } from '../kit/page/Timestamp';
import { tags } from './resource';
import { TagListDocument } from './tags.generated';

export function TagList() {
  return (
    <ListPage
      resource={tags}
      query={TagListDocument}
      rowName={(tag) => tag.name}
      rowImage={(tag) => <Thumbnail image={tag.image} />}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      columns={[
        { header: 'Name', sort: 'NAME', cell: (tag) => tag.name },
        {
          header: 'Geändert',
          sort: 'UPDATED_AT',
          isMinor: true,
          cell: (tag) => <Timestamp at={tag.updatedAt} />,
        },
      ]}
      empty={{
        title: 'Noch keine Tags',
        text: 'Mit Tags wie „Frühstück“ oder „Gastgarten“ filtern Ihre Gäste die Filialübersicht.',
      }}
    />
  );
}
