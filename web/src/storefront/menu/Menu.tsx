import { IconBook } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { EmbeddedSections } from '../../sections/EmbeddedSections';
import { amountText } from '../../shared/format/units';
import type { Item } from '../../shared/item/item';
import { ItemOverlay } from '../../shared/item/ItemOverlay';
import { useShop } from '../../shared/shop/ShopContext';
import { usePageMeta } from '../../shared/shop/usePageMeta';
import { Button } from '../../shared/ui/Button';
import { classNames } from '../../shared/ui/classNames';
import { Dialog } from '../../shared/ui/Dialog';
import { EmptyState } from '../../shared/ui/EmptyState';
import { useAnalytics } from '../analytics/useAnalytics';
import { addItem, createLine, replaceLine, toTrackedItems, type CartLine } from '../cart/cart';
import { CartView } from '../cart/CartView';
import { useCart, type BranchCart } from '../cart/useCart';
import { AddedToast } from './AddedToast';
import { BranchBanner } from './BranchBanner';
import { CategoryBar } from './CategoryBar';
import { AllergenAdvice } from './finder/AllergenAdvice';
import { FinderBar } from './finder/FinderBar';
import { useFinder } from './finder/useFinder';
import type { MenuPageFragment, MenuProductFragment } from './menu.generated';
import { MenuNotices } from './MenuNotices';
import styles from './MenuPage.module.css';
import { ProductGroup } from './ProductGroup';
import { soldOutReason } from './soldOut';
import { useCartMigration } from './useCartMigration';

/** What the item overlay is open for. */
interface Selection {
  product: MenuProductFragment;
  isAvailable: boolean;
  line?: CartLine;
}

export function Menu({ menu, isCurrent }: { menu: MenuPageFragment; isCurrent: boolean }) {
  const { branch, categories } = menu;
  const { settings } = useShop();
  const { currency, branchIntroBlock } = settings;
  const track = useAnalytics();
  const cart = useCart(branch);
  const [selection, setSelection] = useState<Selection>();
  const [added, setAdded] = useState<{ text: string }>();

  const products = useMemo(() => {
    const active = categories.flatMap(({ products }) => products).filter((one) => one.isEnabled);
    return new Map(active.map((product) => [product.id, product]));
  }, [categories]);
  const barCategories = useMemo(
    () => categories.filter(({ products }) => products.some(({ type }) => type !== 'BUNDLE')),
    [categories],
  );
  const migration = useCartMigration(branch.identifier, isCurrent ? products : undefined);
  const finder = useFinder(categories);
  usePageMeta({ title: branch.name, description: branch.description });

  const hasBar = settings.enablePluginCategoryBar && barCategories.length > 0;
  const isClosed = branch.menuStatus.state === 'CLOSED' && !branch.isPreorderEnabled;
  // An open overlay keeps its product, and follows only what of it is sold out.
  const latest = selection && products.get(selection.product.id);
  const takesOrders = branch.orderTypes.length > 0;

  function save({ product, line }: Selection, item: Item) {
    setSelection(undefined);
    const saved = createLine(product, item, line?.key);
    if (line) return cart.update({ lines: replaceLine(cart.lines, saved) });

    cart.update({ lines: addItem(cart.lines, product, item) });
    setAdded({ text: `${amountText(item)} ${product.name} hinzugefügt` });
    track('addtocart', {
      branch: branch.identifier,
      items: toTrackedItems([saved]),
      value: saved.price.gross ?? undefined,
      currency,
    });
  }

  function edit(line: CartLine) {
    const product = products.get(line.product.id);
    if (product) setSelection({ product, line, isAvailable: true });
  }

  return (
    <div className={classNames(styles.page, hasBar && styles.withBar, isClosed && 'is-closed')}>
      {branchIntroBlock ? (
        <>
          <h1 className="visually-hidden">{branch.name}</h1>
          <EmbeddedSections content={branchIntroBlock.content} />
        </>
      ) : (
        <BranchBanner branch={branch} currency={currency} />
      )}
      {hasBar && <CategoryBar categories={barCategories} shown={finder.shown} />}

      <div className={classNames('page-width', styles.columns)}>
        <div className={styles.groups}>
          <MenuNotices branch={branch} cart={cart} />
          {categories.length > 0 && <FinderBar finder={finder} />}
          {finder.shown.map((category) => (
            <ProductGroup
              key={category.id}
              category={category}
              currency={currency}
              lines={cart.lines}
              avoided={finder.avoided}
              onOpen={(product, isAvailable) => setSelection({ product, isAvailable })}
            />
          ))}
          {categories.length === 0 && (
            <EmptyState icon={<IconBook />} title="Derzeit gibt es hier kein Angebot.">
              Bitte schauen Sie später wieder vorbei.
            </EmptyState>
          )}
        </div>
        {takesOrders && <CartView cart={cart} products={products} onEdit={edit} />}
      </div>

      {selection && (
        <ItemOverlay
          product={selection.product}
          currency={currency}
          initialItem={selection.line}
          unavailableReason={unavailableReason(selection, cart, latest)}
          soldOutOptions={latest?.soldOutOptions}
          note={<AllergenAdvice product={selection.product} avoided={finder.avoided} />}
          onSave={(item) => save(selection, item)}
          onClose={() => setSelection(undefined)}
        />
      )}
      {migration.removedNames.length > 0 && (
        <RemovedDialog names={migration.removedNames} onClose={migration.dismiss} />
      )}
      <AddedToast message={added} />
    </div>
  );
}

function unavailableReason(selection: Selection, cart: BranchCart, latest = selection.product) {
  const { isAvailable, product, line } = selection;
  if (cart.branch.orderTypes.length === 0) return 'Hier können Sie derzeit nicht online bestellen.';
  if (latest.isSoldOut && !line) return soldOutReason(latest, cart);
  if (isAvailable || (product.isSoldOut && latest.isAvailable)) return undefined;
  if (cart.appointment) return 'Zu Ihrem Wunschtermin nicht verfügbar.';
  return cart.branch.isPreorderEnabled && product.isEnabled
    ? 'Derzeit nicht verfügbar. Mit einem Wunschtermin sehen Sie, was es später gibt.'
    : 'Derzeit nicht verfügbar.';
}

function RemovedDialog({ names, onClose }: { names: string[]; onClose: () => void }) {
  return (
    <Dialog
      title="Warenkorb geändert"
      size="sm"
      onClose={onClose}
      footer={<Button onClick={onClose}>Verstanden</Button>}
    >
      <p>
        Diese Produkte wurden aus Ihrem Warenkorb entfernt, weil sie sich geändert haben oder nicht
        mehr verfügbar sind:
      </p>
      <ul className={styles.removed}>
        {names.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </Dialog>
  );
}
