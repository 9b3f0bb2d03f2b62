import type { ReceiptLine } from '../receipt/ReceiptLines';
import type { CartLine } from './cart';
import type { Quote } from './useQuote';

/** A cart line ready to show, with the server's price and objections once they are known. */
export function describeLine(line: CartLine, quoted?: Quote['lines'][number]): ReceiptLine {
  return {
    name: line.product.name,
    amount: line.amount,
    unit: line.unit,
    parts: line.parts.map(({ name, options }, index) => ({
      name,
      values: line.answers[index]?.values ?? [],
      allergens: [...new Set(options.flatMap(({ allergens }) => allergens ?? []))].sort(),
      uploads: line.answers[index]?.uploads ?? [],
    })),
    gross: quoted?.gross ?? line.price.gross,
    calculationModel: quoted?.gross ? quoted.calculationModel : line.price.model,
    error: quoted?.errors[0]?.message,
  };
}
