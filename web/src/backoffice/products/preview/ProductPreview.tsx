import { skipToken, useQuery } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { useEffect, useRef, useState, type ComponentProps } from 'react';
import { ItemOverlay } from '../../../shared/item/ItemOverlay';
import type { Dialog } from '../../../shared/ui/Dialog';
import { isSame } from '../../kit/form/values';
import { ImageChoicesDocument } from '../../kit/media/media.generated';
import { notify } from '../../kit/page/feedback';
import { useStaff } from '../../session/staff';
import { useProductsById } from '../useProducts';
import type { ProductValues } from '../values';
import { toItemProduct } from './itemProduct';
import styles from './ProductPreview.module.css';

/** The customer's own overlay, fed by the form as it is typed. */
export function ProductPreview({ values }: { values: ProductValues }) {
  const { currency } = useStaff().shop;
  const [restarts, setRestarts] = useState(0);
  const restart = () => setRestarts(restarts + 1);
  const contents = useProductsById(values.components.map(({ productId }) => productId));
  const product = toItemProduct(values, useImages(values.imageIds), contents);
  const element = useScrollToEditedPart(values.parts);
  // What was chosen in the preview makes no sense once the questions or units are others.
  const { parts, salesUnits, defaultUnit, defaultQuantity, isStepByStep } = product;
  const shape = [
    restarts,
    parts.map(({ name, type }) => name + type),
    salesUnits,
    defaultUnit,
    defaultQuantity,
    isStepByStep,
  ];

  return (
    <section
      ref={element}
      aria-label="Vorschau"
      // Enter would save the product, whose form lies around the preview.
      onKeyDown={(event) =>
        event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
      }
    >
      <Text c="dimmed" mb={6} ta="center">
        So sehen Ihre Gäste das Produkt
      </Text>
      <ItemOverlay
        key={JSON.stringify(shape)}
        frame={Sheet}
        product={product}
        currency={currency}
        onClose={restart}
        onSave={() => {
          notify('Nur eine Vorschau: Im Shop läge das Produkt jetzt im Warenkorb.');
          restart();
        }}
      />
    </section>
  );
}

/** Keeps the question that is being edited in sight, without moving the page. */
function useScrollToEditedPart(parts: ProductValues['parts']) {
  const element = useRef<HTMLElement>(null);
  const previous = useRef(parts);
  useEffect(() => {
    const edited = parts.findIndex((part, index) => !isSame(part, previous.current[index]));
    previous.current = parts;
    // The overlay ends with one section for each part.
    const sections = element.current?.querySelectorAll<HTMLElement>(`.${styles.body} > *`) ?? [];
    const section = edited < 0 ? undefined : [...sections].at(edited - parts.length);
    section?.offsetParent?.scrollTo({ top: section.offsetTop });
  }, [parts]);
  return element;
}

function useImages(ids: string[]) {
  const variables = { first: ids.length, filter: { ids: ids.toSorted() } };
  const query = useQuery(ImageChoicesDocument, ids.length > 0 ? { variables } : skipToken);
  const images = (query.data ?? query.previousData)?.list.edges.map(({ node }) => node) ?? [];
  return ids.flatMap((id) => images.filter((image) => image.id === id));
}

function Sheet({ title, media, footer, children }: ComponentProps<typeof Dialog>) {
  return (
    <div className={styles.sheet}>
      <div className={styles.scroller}>
        {media}
        <h2>{title}</h2>
        <div className={styles.body}>{children}</div>
      </div>
      <div className={styles.footer}>{footer}</div>
    </div>
  );
}
