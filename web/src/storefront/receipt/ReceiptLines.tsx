import type { Allergen, PriceModel, Unit } from '../../shared/api/schema.generated';
import { allergensNote } from '../../shared/format/allergens';
import { excerpt } from '../../shared/format/text';
import { amountText } from '../../shared/format/units';
import { itemPriceText } from '../../shared/item/itemTexts';
import { useShop } from '../../shared/shop/ShopContext';
import styles from './ReceiptLines.module.css';

/** A line of a cart or an order, as it is shown. */
export interface ReceiptLine {
  name: string;
  amount: string;
  unit: Unit;
  parts: { name: string; values: string[]; allergens?: Allergen[]; uploads: { name: string }[] }[];
  components?: { name: string; amount: string; unit: Unit }[];
  gross: string | null;
  calculationModel: PriceModel;
  /** Why it cannot be ordered. */
  error?: string;
}

export function ReceiptLines({ lines, currency }: { lines: ReceiptLine[]; currency?: string }) {
  return (
    <ul className={styles.lines}>
      {lines.map((line, index) => (
        <li key={index}>
          <div className={styles.heading}>
            <span>
              <span className={styles.amount}>{amountText(line)}</span> {line.name}
            </span>
            <LinePrice line={line} currency={currency} />
          </div>
          <LineDetails line={line} />
        </li>
      ))}
    </ul>
  );
}

export function LinePrice({ line, currency }: { line: ReceiptLine; currency?: string }) {
  const { settings } = useShop();
  const price = { gross: line.gross, model: line.calculationModel };
  return (
    <span className={styles.price}>{itemPriceText(price, currency ?? settings.currency)}</span>
  );
}

/** The answers to a product's parts, a bundle's contents, and any objection to the line. */
export function LineDetails({ line }: { line: ReceiptLine }) {
  const contents = line.components?.map((part) => `${amountText(part)} ${part.name}`).join(', ');
  return (
    <div className={styles.details}>
      {line.parts.map(({ name, values, allergens, uploads }, index) => {
        const answer = [
          ...values.map((value) => excerpt(value)),
          ...uploads.map((file) => file.name),
        ];
        const text = `${name}: ${answer.join(', ')}${allergensNote(allergens)}`;
        return answer.some(Boolean) && <p key={index}>{text}</p>;
      })}
      {contents && <p>{contents}</p>}
      {line.error && <p className={styles.error}>{line.error}</p>}
    </div>
  );
}
