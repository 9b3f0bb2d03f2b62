import { TextField } from '../kit/fields/TextField';
import { valuesOf } from '../kit/form/values';
import { ImageField } from '../kit/media/MediaFields';
import { Card } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import { tags } from './resource';
import { TagCreateDocument, TagRecordDocument, TagUpdateDocument } from './tags.generated';

const blank = { name: '', imageId: null as string | null };

export function TagPage() {
  return (
    <RecordPage
      resource={tags}
      query={TagRecordDocument}
      create={TagCreateDocument}
      update={TagUpdateDocument}
      blank={blank}
      toValues={(tag) => valuesOf(tag, blank)}
      toInput={(values) => values}
      title={(tag) => tag.name}
      width="narrow"
    >
      {(form) => (
        <Card>
          <TextField
            field={form.at('name')}
            label="Name"
            description="Welche Filialen den Tag tragen, wählen Sie bei der Filiale."
            required
          />
          <ImageField
            field={form.at('imageId')}
            label="Symbol"
            description="Steht im Shop klein vor dem Namen."
          />
        </Card>
      )}
    </RecordPage>
  );
}
