import { nameColumn, updatedColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
import { Thumbnail } from '../kit/media/Thumbnail';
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
      columns={[nameColumn, updatedColumn]}
      empty={{
        title: 'Noch keine Tags',
        text: 'Mit Tags wie „Frühstück“ oder „Gastgarten“ filtern Ihre Gäste die Filialübersicht.',
      }}
    />
  );
}
