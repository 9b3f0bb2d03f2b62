import { Button } from '@mantine/core';
import { Link } from 'react-router-dom';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import { valuesOf } from '../kit/form/values';
import { ImageField } from '../kit/media/MediaFields';
import { Card } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import { countOf } from '../kit/resource/resource';
import { products } from '../products/resource';
import { Availability, type Schedule } from './Availability';
import {
  CategoryCreateDocument,
  CategoryRecordDocument,
  CategoryUpdateDocument,
} from './categories.generated';
import { categories } from './resource';

const blank = {
  name: '',
  description: '',
  imageId: null as string | null,
  isEnabled: true,
  schedule: [] as Schedule,
  isVisibleWhenUnavailable: false,
};

export function CategoryPage() {
  return (
    <RecordPage
      resource={categories}
      query={CategoryRecordDocument}
      create={CategoryCreateDocument}
      update={CategoryUpdateDocument}
      blank={blank}
      toValues={(category) => valuesOf(category, blank)}
      toInput={(values) => values}
      title={(category) => category.name}
      actions={({ id, productIds }) =>
        productIds.length > 0 && (
          <Button component={Link} to={`${products.path}?category=${id}`} variant="default">
            {countOf(products, productIds.length)} ansehen
          </Button>
        )
      }
      width="narrow"
    >
      {(form) => (
        <>
          <Card>
            <TextField field={form.at('name')} label="Name" required />
            <TextAreaField
              field={form.at('description')}
              label="Beschreibung"
              description="Steht im Shop unter dem Namen."
              minRows={2}
            />
            <ImageField field={form.at('imageId')} label="Bild" />
          </Card>
          <Availability
            isEnabled={form.at('isEnabled')}
            schedule={form.at('schedule')}
            isVisibleWhenUnavailable={form.at('isVisibleWhenUnavailable')}
          />
        </>
      )}
    </RecordPage>
  );
}
