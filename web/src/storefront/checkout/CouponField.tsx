import { useApolloClient, useQuery } from '@apollo/client/react';
import { IconTicket } from '@tabler/icons-react';
import { useState, type KeyboardEvent } from 'react';
import { Button } from '../../shared/ui/Button';
import { Notice } from '../../shared/ui/Notice';
import { TextField } from '../../shared/ui/TextField';
import type { BranchCart } from '../cart/useCart';
import { toCartInput, type QuoteState } from '../cart/useQuote';
import { AcceptsCouponsDocument, CouponCheckDocument } from './adjustments.generated';
import styles from './Adjustments.module.css';
import type { CheckoutForm } from './useCheckoutForm';

interface CouponFieldProps {
  cart: BranchCart;
  quote: QuoteState;
  form: CheckoutForm;
}

const NOT_CHECKED = 'Der Gutschein konnte nicht geprüft werden. Bitte versuchen Sie es erneut.';

/** Asks for a code only where some coupon can be redeemed, so that nobody goes hunting for one. */
export function CouponField({ cart, quote, form }: CouponFieldProps) {
  const { data, error } = useQuery(AcceptsCouponsDocument, {
    variables: { branch: cart.branch.identifier },
    fetchPolicy: 'cache-and-network',
  });
  // Each view replaces the other, and takes over the focus once the customer is at work here.
  const [isInUse, setInUse] = useState(false);
  function remove() {
    setInUse(true);
    form.update({ couponCode: '', typedCouponCode: '' });
  }

  if (form.draft.couponCode) {
    return <Redeemed {...{ cart, quote, form }} hasFocus={isInUse} onRemove={remove} />;
  }
  if (!data?.storeAcceptsCoupons && !error && !isInUse && !form.draft.typedCouponCode) return null;
  return <CodeInput {...{ cart, form }} hasFocus={isInUse} onRedeem={() => setInUse(true)} />;
}

const takeFocus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

function Redeemed(props: CouponFieldProps & { hasFocus: boolean; onRemove: () => void }) {
  const { cart, quote, form, hasFocus, onRemove } = props;
  const code = form.draft.couponCode.toUpperCase();
  const refusal = quote.latest?.errors.find(({ field }) => field === 'couponCode')?.message;
  const remove = (
    <Button
      ref={hasFocus ? takeFocus : undefined}
      name="couponCode"
      variant="secondary"
      size="sm"
      aria-label={`Gutschein ${code} entfernen`}
      onClick={onRemove}
    >
      Entfernen
    </Button>
  );
  return (
    <Notice
      role="status"
      tone={refusal ? 'warning' : 'success'}
      icon={<IconTicket />}
      title={code}
      action={remove}
      className={styles.redeemed}
    >
      {refusal ?? 'Gutschein eingelöst'}
      {refusal &&
        cart.unpaidOrder &&
        ' Steckt er in Ihrer noch unbezahlten Bestellung, wird er beim erneuten Abschicken wieder frei.'}
    </Notice>
  );
}

function CodeInput(
  props: Omit<CouponFieldProps, 'quote'> & { hasFocus: boolean; onRedeem: () => void },
) {
  const { cart, form, hasFocus, onRedeem } = props;
  const client = useApolloClient();
  const [isChecking, setChecking] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const input = form.text('typedCouponCode');

  // Only an accepted code joins the quote, where a wrong one would count as a guess at every reload.
  async function redeem() {
    const couponCode = input.value.trim();
    if (isChecking) return;
    if (!couponCode) return setRefusal('Bitte geben Sie Ihren Gutscheincode ein.');
    setChecking(true);
    const variables = { input: { ...toCartInput(cart), couponCode } };
    const answer = await client
      .query({ query: CouponCheckDocument, variables, fetchPolicy: 'no-cache' })
      .catch(() => undefined);
    setChecking(false);
    const errors = answer?.data?.cartQuote.errors;
    const message = errors
      ? errors.find(({ field }) => field === 'couponCode')?.message
      : NOT_CHECKED;
    setRefusal(message);
    if (message) return;
    onRedeem();
    form.update({ couponCode, typedCouponCode: '' });
  }

  function redeemOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    void redeem();
  }

  return (
    <div className={styles.code}>
      <TextField
        {...input}
        ref={hasFocus ? takeFocus : undefined}
        label="Gutscheincode"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="done"
        error={refusal ?? input.error}
        onChange={(event) => {
          input.onChange(event);
          setRefusal(undefined);
        }}
        onKeyDown={redeemOnEnter}
      />
      <Button variant="secondary" isBusy={isChecking} onClick={() => void redeem()}>
        Einlösen
      </Button>
      <span aria-live="polite" className="visually-hidden">
        {refusal}
      </span>
    </div>
  );
}
