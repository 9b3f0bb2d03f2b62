import { IconClock } from '@tabler/icons-react';
import { useShop } from '../../shared/shop/ShopContext';
import { Card } from '../../shared/ui/Card';
import { Notice } from '../../shared/ui/Notice';
import { SelectField } from '../../shared/ui/SelectField';
import { pauseOf } from '../appointment/obstacles';
import { ThrottleNotices } from '../appointment/ThrottleNotices';
import { pauseTitle } from '../appointment/throttleTexts';
import { DeliveryAreaField, OrderTypeField, ZipCodeField } from '../cart/OrderTypeFields';
import { outOfArea, OutOfAreaNotice } from '../cart/OutOfAreaNotice';
import type { BranchCart } from '../cart/useCart';
import type { Quote } from '../cart/useQuote';
import { requirementsOf } from './orderInput';
import type { CheckoutForm } from './useCheckoutForm';

interface OrderTypeSectionProps {
  cart: BranchCart;
  quote?: Quote;
  form: CheckoutForm;
}

export function OrderTypeSection({ cart, quote, form }: OrderTypeSectionProps) {
  const { street, city, tables, isPreorderEnabled } = cart.branch;
  const needs = requirementsOf(cart);
  const isDelivery = cart.type === 'DELIVERY';
  const isClosed = useIsClosed(cart, quote);
  const location = [street, city].filter(Boolean).join(', ');

  return (
    <Card>
      <OrderTypeField
        cart={cart}
        error={form.errorOf('type')}
        hint={!isDelivery && location && `Standort: ${location}`}
      />
      <ThrottleNotices branch={cart.branch} only={cart.type} />
      {isClosed && !pauseOf(cart) && (
        <Notice tone="warning" role="status" icon={<IconClock />} title={closedText(cart)}>
          {isPreorderEnabled && 'Sie können aber gerne für einen späteren Zeitpunkt vorbestellen.'}
        </Notice>
      )}
      {/* The area belongs to the address, but it sets the fee even where none is asked for. */}
      {!needs.isAddressRequired && (
        <>
          <ZipCodeField
            required
            cart={cart}
            {...form.text('zipCode', 'postal-code')}
            error={Boolean(outOfArea(quote)) || form.errorOf('zipCode')}
          />
          <DeliveryAreaField required cart={cart} error={form.errorOf('deliveryArea')} />
          <OutOfAreaNotice cart={cart} quote={quote} />
        </>
      )}
      {needs.isTableRequired && (
        <SelectField
          required
          name="tableId"
          label="Tischnummer"
          placeholder="Bitte wählen"
          hint="Die Nummer finden Sie in der Mitte des QR-Codes auf Ihrem Tisch. Ohne Tischnummer wählen Sie bitte Takeaway und vermerken das im Kommentar."
          value={cart.tableId ?? ''}
          error={form.errorOf('tableId')}
          options={tables.map(({ id, identifier }) => ({ value: id, label: identifier }))}
          onValueChange={(tableId) => cart.update({ tableId })}
        />
      )}
    </Card>
  );
}

/** The quote tells, except for a quotation request, which can be sent at any hour. */
function useIsClosed({ branch, type }: BranchCart, quote?: Quote): boolean {
  const hours = useShop().branches.find(({ id }) => id === branch.id);
  if (!quote) return false;
  if (quote.submitAction !== 'QUOTATION') return quote.submitAction !== 'ORDER';
  return (type === 'DELIVERY' ? hours?.deliveryStatus : hours?.openingStatus)?.state === 'CLOSED';
}

export function closedText(cart: BranchCart): string {
  if (pauseOf(cart)) return pauseTitle([cart.type]);
  return cart.type === 'DELIVERY'
    ? 'Derzeit bieten wir leider keine Lieferung an.'
    : 'Derzeit haben wir leider geschlossen.';
}
