import { Stack } from '@mantine/core';
import { useParams } from 'react-router-dom';
import { Availability } from '../categories/Availability';
import { PageSkeleton } from '../kit/page/PageStates';
import { RecordPage } from '../kit/resource/RecordPage';
import { useMenus } from '../menus/useMenus';
import { DuplicateButton } from './DuplicateButton';
import { AllergensCard } from './form/AllergensCard';
import { BasicsCard } from './form/BasicsCard';
import { LeadTimeFields } from './form/LeadTimeFields';
import { PlacementCard } from './form/PlacementCard';
import { PriceCard } from './form/PriceCard';
import { TypeCard } from './form/TypeCard';
import { UnitsCard } from './form/UnitsCard';
import { ProductPreview } from './preview/ProductPreview';
import styles from './ProductPage.module.css';
import {
  ProductCreateDocument,
  ProductDuplicateDocument,
  ProductRecordDocument,
  ProductUpdateDocument,
} from './products.generated';
import { ProductStatus } from './ProductStatus';
import { products } from './resource';
import { blankProduct, toInput, toValues, toVariables } from './values';

export function ProductPage() {
  const { menus, isReady } = useMenus();
  const isNew = useParams().id === 'new';
  if (isNew && !isReady) return <PageSkeleton />;

  // With a single menu, there is no doubt where a new product belongs.
  const menuIds = menus.length === 1 ? menus.map(({ id }) => id) : [];
  return (
    <RecordPage
      resource={products}
      query={ProductRecordDocument}
      create={ProductCreateDocument}
      update={ProductUpdateDocument}
      blank={{ ...blankProduct, menuIds }}
      toValues={toValues}
      toInput={toInput}
      toVariables={toVariables}
      title={(product) => product.name}
      badge={(product) => <ProductStatus product={product} />}
      actions={({ id }, form) => (
        <DuplicateButton
          resource={products}
          mutation={ProductDuplicateDocument}
          id={id}
          isDirty={form.isDirty}
        />
      )}
      width="wide"
    >
      {(form) => (
        <div className={styles.layout}>
          <Stack>
            <BasicsCard form={form} />
            <PriceCard form={form} />
            <PlacementCard form={form} menus={menus} />
            <TypeCard form={form} />
            <AllergensCard field={form.at('allergens')} isBundle={form.value.type === 'BUNDLE'} />
            <UnitsCard form={form} />
            <Availability
              isEnabled={form.at('isEnabled')}
              schedule={form.at('schedule')}
              isVisibleWhenUnavailable={form.at('isVisibleWhenUnavailable')}
            >
              <LeadTimeFields form={form} />
            </Availability>
          </Stack>
          <div className={styles.preview}>
            <ProductPreview values={form.value} />
          </div>
        </div>
      )}
    </RecordPage>
  );
}
