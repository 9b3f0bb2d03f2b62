import { skipToken, useQuery } from '@apollo/client/react';
import { IconMenu2, IconShoppingBag } from '@tabler/icons-react';
import { imageUrl } from '../../shared/images/imageUrl';
import type { ItemProduct } from '../../shared/item/item';
import { ProductCard } from '../../shared/item/ProductCard';
import { themeVariables } from '../../shared/styles/theme';
import { Button } from '../../shared/ui/Button';
import { Chip } from '../../shared/ui/Chip';
import { useStaff } from '../session/staff';
import { ThemeLogoDocument, ThemeProductsDocument } from './settings.generated';
import styles from './ThemePreview.module.css';
import type { SettingsValues } from './values';

const sample: ItemProduct = {
  id: 'sample',
  name: 'Ihr erstes Produkt',
  description: 'So sehen Kunden Name, Beschreibung und Preis.',
  allergens: [],
  images: [],
  price: '9.50',
  unit: 'PIECE',
  pricingModel: 'FIXED',
  defaultUnit: 'PIECE',
  defaultQuantity: '1',
  netContent: null,
  netContentUnit: null,
  salesUnits: [],
  isStepByStep: false,
  parts: [],
  components: [],
  isLeadTimeEnabled: false,
  leadTimeType: 'MINUTES',
  leadTimeValue: 0,
};

const sampleMenu = [
  { name: 'Speisen', products: [sample] },
  { name: 'Getränke', products: [] },
];

/** The start of the shop's own menu, or a sample while it has none. */
function useCategories() {
  const branch = useStaff().branches[0]?.identifier;
  const menu = useQuery(
    ThemeProductsDocument,
    branch ? { variables: { branch }, fetchPolicy: 'no-cache' } : skipToken,
  ).data?.storeMenu;
  return menu?.categories.length ? menu.categories.slice(0, 3) : sampleMenu;
}

/** The storefront's own components in the theme that is being edited. */
export function ThemePreview({
  settings,
  fontUrl,
}: {
  settings: SettingsValues;
  fontUrl?: string;
}) {
  const { logoId, shopName, currency } = settings;
  const logo = useQuery(ThemeLogoDocument, logoId ? { variables: { id: logoId } } : skipToken).data
    ?.image;
  const categories = useCategories();

  return (
    <div
      role="img"
      aria-label="So sieht Ihr Shop aus"
      className={styles.preview}
      style={themeVariables(settings)}
    >
      {fontUrl && <link rel="stylesheet" href={fontUrl} />}
      <div inert>
        <div className={styles.header}>
          {logoId && logo ? <img src={imageUrl(logo, 'small')} alt="" /> : shopName}
          <IconMenu2 />
        </div>
        <div className={styles.banner} />
        <div className={styles.menu}>
          <div className={styles.chips}>
            {categories.map(({ name }, index) => (
              <Chip key={name} isSelected={index === 0}>
                {name}
              </Chip>
            ))}
          </div>
          <ul>
            {categories[0]?.products.slice(0, 2).map((product) => (
              <ProductCard
                key={product.id}
                product={product}
                currency={currency}
                isAvailable
                countInCart={0}
                onOpen={() => undefined}
              />
            ))}
          </ul>
          <Button size="lg" isBlock icon={<IconShoppingBag />}>
            Jetzt bestellen
          </Button>
        </div>
      </div>
    </div>
  );
}
