import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Image } from '../images/Image';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { scrollBehavior } from '../ui/scroll';
import {
  isItemValid,
  isPartValid,
  newItem,
  noAnswer,
  priceItem,
  type Answer,
  type Item,
  type ItemProduct,
} from './item';
import styles from './ItemOverlay.module.css';
import { itemPriceText } from './itemTexts';
import { PartField } from './PartField';
import { ProductFacts } from './ProductFacts';
import { QuantityPicker } from './QuantityPicker';
import { soldOutIn, withoutSoldOut, type SoldOutOptions } from './soldOutOptions';

interface ItemOverlayProps {
  product: ItemProduct;
  currency: string;
  /** The cart line to change; without it, the product's defaults. */
  initialItem?: Item;
  /** Why the product cannot be ordered now. The overlay then only describes it. */
  unavailableReason?: string;
  soldOutOptions?: SoldOutOptions;
  /** Stands above the choices, at every step. */
  note?: ReactNode;
  /** Shows it in something other than a dialog, such as beside a form. */
  frame?: typeof Dialog;
  onSave: (item: Item) => void;
  onClose: () => void;
}

/** Configures one product. It knows no cart, so an editor can show it as a preview. */
export function ItemOverlay(props: ItemOverlayProps) {
  const { product, currency, initialItem, unavailableReason, onSave, onClose } = props;
  const { frame: Frame = Dialog, soldOutOptions = [] } = props;
  const [wanted, setItem] = useState(() => initialItem ?? newItem(product));
  const item = withoutSoldOut(product, wanted, soldOutOptions);
  const [uploading, setUploading] = useState(0);
  // Step 0 is the quantity, and step n the nth part.
  const [step, setStep] = useState(0);
  const sections = useRef<(HTMLElement | null)[]>([]);
  const hasStepped = useRef(false);

  const isStepped = product.isStepByStep && product.parts.length > 0;
  const currentPart = product.parts[step - 1];
  const isStepValid = !currentPart || isPartValid(currentPart, item.answers[step - 1]);
  const hasNext = isStepped && isStepValid && step < product.parts.length;
  const price = itemPriceText(priceItem(product, item), currency);
  const missing = product.parts.findIndex((part, index) => !isPartValid(part, item.answers[index]));

  useEffect(() => {
    if (hasStepped.current) sections.current[step]?.focus();
  }, [step]);

  function goTo(target: number) {
    hasStepped.current = true;
    setStep(target);
  }

  function showMissingPart() {
    const section = sections.current[missing + 1];
    section?.querySelector<HTMLElement>('input:enabled, textarea')?.focus({ preventScroll: true });
    section?.scrollIntoView({ block: 'center', behavior: scrollBehavior() });
  }

  function changeAnswer(index: number, change: (answer: Answer) => Answer) {
    setItem((now) => ({
      ...now,
      answers: now.answers.map((answer, other) => (other === index ? change(answer) : answer)),
    }));
  }

  function waitFor(upload: Promise<void>) {
    setUploading((count) => count + 1);
    void upload.finally(() => setUploading((count) => count - 1));
  }

  const section = (index: number) => ({
    ref: (element: HTMLElement | null) => void (sections.current[index] = element),
    hidden: isStepped && step !== index,
    tabIndex: -1,
    className: styles.section,
  });

  const actions = (
    <div className={styles.actions}>
      {isStepped && (
        <div className={styles.stepper}>
          <Button variant="ghost" onClick={() => (step === 0 ? onClose() : goTo(step - 1))}>
            Zurück
          </Button>
          <output className={styles.runningPrice}>{missing >= 0 && price}</output>
          {hasNext && (
            <Button variant={missing >= 0 ? 'primary' : 'secondary'} onClick={() => goTo(step + 1)}>
              Weiter
            </Button>
          )}
        </div>
      )}
      {isItemValid(product, item) ? (
        <Button
          size="lg"
          className={styles.save}
          isBusy={uploading > 0}
          onClick={() => onSave(item)}
        >
          <span>{initialItem ? 'Änderungen speichern' : 'Zum Warenkorb hinzufügen'}</span>{' '}
          <span aria-live="polite">{price}</span>
        </Button>
      ) : (
        !isStepped && (
          <Button size="lg" variant="secondary" className={styles.save} onClick={showMissingPart}>
            <span>Noch offen: {product.parts[missing]?.name}</span> <span>{price}</span>
          </Button>
        )
      )}
    </div>
  );

  return (
    <Frame
      title={product.name}
      onClose={onClose}
      media={step === 0 && product.images.length > 0 && <Pictures product={product} />}
      footer={unavailableReason ? <p className={styles.reason}>{unavailableReason}</p> : actions}
    >
      {step === 0 ? (
        <ProductFacts product={product} currency={currency} />
      ) : (
        <Progress step={step + 1} count={product.parts.length + 1} />
      )}
      {props.note}
      {!unavailableReason && (
        <>
          <div {...section(0)}>
            <QuantityPicker
              product={product}
              amount={item.amount}
              unit={item.unit}
              onChange={(quantity) => setItem((now) => ({ ...now, ...quantity }))}
            />
          </div>
          {product.parts.map((part, index) => (
            <div key={index} {...section(index + 1)}>
              <PartField
                part={part}
                soldOut={soldOutIn(part, soldOutOptions)}
                answer={item.answers[index] ?? noAnswer}
                currency={currency}
                onChange={(change) => changeAnswer(index, change)}
                onUpload={waitFor}
              />
            </div>
          ))}
        </>
      )}
    </Frame>
  );
}

function Pictures({ product: { images } }: { product: ItemProduct }) {
  const scrolling = { role: 'group', 'aria-label': 'Bilder', tabIndex: 0 };
  return (
    <div className={styles.pictures} {...(images.length > 1 && scrolling)}>
      {images.map((image) => (
        <Image key={image.id} image={image} sizes="(min-width: 720px) 560px, 100vw" isPriority />
      ))}
    </div>
  );
}

function Progress({ step, count }: { step: number; count: number }) {
  return (
    <div className={styles.progress}>
      <span aria-live="polite">
        Schritt {step} von {count}
      </span>
      <span className={styles.track}>
        <span style={{ width: `${(100 * step) / count}%` }} />
      </span>
    </div>
  );
}
