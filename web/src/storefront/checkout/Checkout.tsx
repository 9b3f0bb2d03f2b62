import { IconArrowLeft, IconShoppingBag } from '@tabler/icons-react';
import type { SubmitEvent } from 'react';
import { LinkButton } from '../../shared/ui/Button';
import { Card } from '../../shared/ui/Card';
import { EmptyState } from '../../shared/ui/EmptyState';
import { TextArea } from '../../shared/ui/TextField';
import { menuPath } from '../app/paths';
import { AppointmentField } from '../appointment/AppointmentField';
import { slotFullMessage } from '../appointment/obstacles';
import { CartNotices } from '../cart/CartNotices';
import { describeLine } from '../cart/describeLine';
import { hasDeliveryFee, useCart, type BranchCart } from '../cart/useCart';
import { useQuote, type QuoteState } from '../cart/useQuote';
import { ReceiptLines } from '../receipt/ReceiptLines';
import { Totals } from '../receipt/Totals';
import { AddressSection } from './AddressSection';
import { adjustmentsOf, unfinishedAdjustments } from './adjustments';
import type { CheckoutBranchFragment, CheckoutDonateeFragment } from './checkout.generated';
import styles from './Checkout.module.css';
import { CheckoutSkeleton } from './CheckoutSkeleton';
import { ContactSection } from './ContactSection';
import { CouponField } from './CouponField';
import { DonationSection } from './DonationSection';
import { EarlierOrderDialog } from './EarlierOrderDialog';
import { ErrorList } from './ErrorList';
import { LegalChecks } from './LegalChecks';
import { requirementsOf, toOrderInput } from './orderInput';
import { OrderTypeSection } from './OrderTypeSection';
import { PaymentSection } from './PaymentSection';
import { SubmitButton } from './SubmitButton';
import { TipSection } from './TipSection';
import { UnpaidOrderNotice } from './UnpaidOrderNotice';
import { useCheckoutEvent } from './useCheckoutEvent';
import { useCheckoutForm } from './useCheckoutForm';
import { useSubmitOrder } from './useSubmitOrder';

interface CheckoutProps {
  branch: CheckoutBranchFragment;
  donatees: readonly CheckoutDonateeFragment[];
  hasPaymentFailed: boolean;
}

const paymentFailure = {
  message:
    'Leider ist Ihre Zahlung fehlgeschlagen. Bitte überprüfen Sie Ihre Daten und versuchen Sie es erneut.',
};

// The branch may open or close while the customer fills in the form.
const QUOTE_EVERY_MS = 60_000;

export function Checkout({ branch, donatees, hasPaymentFailed }: CheckoutProps) {
  const form = useCheckoutForm(hasPaymentFailed ? [paymentFailure] : []);
  const storedCart = useCart(branch);
  const cart: BranchCart = {
    ...storedCart,
    update(changes) {
      storedCart.update(changes);
      // Another order type asks for other fields, so the last refusal no longer holds.
      if (changes.type) form.showErrors([]);
      else form.markCorrected(Object.keys(changes));
    },
  };
  const adjustments = adjustmentsOf(form.draft, branch);
  const quote = useQuote(cart, QUOTE_EVERY_MS, adjustments);
  const order = useSubmitOrder((errors) => {
    form.showErrors(errors);
    // A refusal can mean that prices or hours have changed.
    if (errors.some(({ code }) => code)) quote.reload();
  });
  useCheckoutEvent(cart, quote);

  const needs = requirementsOf(cart);
  const methods = quote.latest?.paymentMethods ?? branch.paymentMethods;
  const { draft } = form;
  const paymentMethod = methods.find((one) => one === draft.paymentMethod) ?? methods[0] ?? null;
  const donateeId = donatees.find(({ id }) => id === draft.donateeId)?.id ?? null;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!quote.latest?.submitAction) return;
    const unfinished = unfinishedAdjustments(draft, branch);
    if (unfinished.length > 0) return form.showErrors(unfinished);
    const input = toOrderInput(cart, { ...draft, paymentMethod, donateeId });
    void order.submit({ ...input, ...adjustments, expectedTotal: quote.latest.pricing.payable });
  }

  if (cart.lines.length === 0) {
    // The status page is about to replace this one.
    if (order.isSending) return <CheckoutSkeleton />;
    return (
      <div className={styles.page}>
        <ErrorList errors={form.errors} />
        <EmptyState
          as="h1"
          icon={<IconShoppingBag />}
          title="Keine Produkte im Warenkorb!"
          action={<LinkButton to={menuPath(branch.identifier)}>Zurück zur Übersicht</LinkButton>}
        />
      </div>
    );
  }

  return (
    <form noValidate className={styles.page} onSubmit={submit}>
      <div className={styles.heading}>
        <LinkButton
          to={menuPath(branch.identifier)}
          variant="ghost"
          size="sm"
          icon={<IconArrowLeft />}
        >
          Weiter einkaufen
        </LinkButton>
        <h1>Bestellvorgang</h1>
        <p>{branch.name}</p>
      </div>
      <div className={styles.column}>
        <ErrorList errors={form.errors} />
        <OrderTypeSection cart={cart} quote={quote.latest} form={form} />
        {needs.showsContact && <ContactSection form={form} needs={needs} />}
        {needs.isAddressRequired && <AddressSection cart={cart} quote={quote.latest} form={form} />}
        <Card title="Termin und Kommentar">
          <AppointmentField
            cart={cart}
            isRequired={quote.latest?.isAppointmentRequired ?? false}
            error={form.errorOf('appointment') ?? appointmentError(cart, quote)}
          />
          <TextArea
            name="comment"
            label="Kommentar"
            maxLength={2000}
            value={cart.comment}
            error={form.errorOf('comment')}
            onChange={(event) => cart.update({ comment: event.target.value })}
          />
        </Card>
      </div>
      <div className={styles.column}>
        <Card
          title="Warenkorb"
          action={
            <LinkButton to={menuPath(branch.identifier)} variant="secondary" size="sm">
              Bearbeiten
            </LinkButton>
          }
        >
          <ReceiptLines
            lines={cart.lines.map((line, index) => describeLine(line, quote.current?.lines[index]))}
          />
          {!quote.hasFailed && (
            <Totals showsTaxes pricing={quote.latest?.pricing} isDelivery={hasDeliveryFee(cart)} />
          )}
          <CartNotices cart={cart} quote={quote} />
          <CouponField cart={cart} quote={quote} form={form} />
        </Card>
        {branch.isTipEnabled && <TipSection quote={quote.latest} form={form} />}
        {donatees.length > 0 && (
          <DonationSection
            donatees={donatees}
            value={donateeId}
            error={form.errorOf('donateeId')}
            onChange={(chosen) => form.update({ donateeId: chosen })}
          />
        )}
        <PaymentSection
          methods={methods}
          pricing={quote.latest?.pricing}
          obstacle={quote.latest?.errors.find(({ field }) => field === 'paymentMethod')?.message}
          value={paymentMethod}
          error={form.errorOf('paymentMethod')}
          onChange={(chosen) => form.update({ paymentMethod: chosen })}
        />
        {/* The back button returns to this part of the page. */}
        {cart.unpaidOrder && !order.isSending && <UnpaidOrderNotice link={cart.unpaidOrder} />}
        <Card>
          <LegalChecks form={form} />
          <SubmitButton cart={cart} quote={quote} isSending={order.isSending} />
        </Card>
      </div>
      {order.earlier && <EarlierOrderDialog {...order.earlier} />}
    </form>
  );
}

/** Why the chosen appointment does not work. A missing one is no mistake before submitting. */
function appointmentError(cart: BranchCart, quote: QuoteState): string | undefined {
  const error = quote.current?.errors.find(({ field }) => field === 'appointment');
  if (error?.code === 'SLOT_FULL') return slotFullMessage(cart, quote);
  return cart.appointment ? error?.message : undefined;
}
