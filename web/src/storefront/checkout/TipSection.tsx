import { useState } from 'react';
import { formatMoney } from '../../shared/format/money';
import { compare } from '../../shared/quantity/decimal';
import { useShop } from '../../shared/shop/ShopContext';
import { Card } from '../../shared/ui/Card';
import { Chip } from '../../shared/ui/Chip';
import { TextField } from '../../shared/ui/TextField';
import type { Quote } from '../cart/useQuote';
import { readTip, UNREADABLE_TIP } from './adjustments';
import styles from './Adjustments.module.css';
import type { CheckoutForm } from './useCheckoutForm';

/** Suggested tips and a free one. Nothing is chosen for the customer. */
export function TipSection({ quote, form }: { quote?: Quote; form: CheckoutForm }) {
  const { currency } = useShop().settings;
  const [wantsOwn, setWantsOwn] = useState(false);
  const input = form.text('tip');
  const tip = readTip(input.value);
  const suggestions = quote?.tipSuggestions ?? [];
  const suggested = suggestions.find(({ amount }) => tip && compare(amount, tip) === 0);
  const isOwn = wantsOwn || (quote !== undefined && tip !== null && !suggested);
  const refusal = quote?.errors.find(({ field }) => field === 'tip')?.message;

  function choose(amount: string) {
    setWantsOwn(false);
    form.update({ tip: amount.replace('.', ',') });
  }

  return (
    <Card title="Trinkgeld">
      <div role="group" aria-label="Trinkgeld" className={styles.tips}>
        {suggestions.map((suggestion) => (
          <Chip
            key={suggestion.percentage}
            isSelected={!isOwn && suggestion === suggested}
            className={styles.suggestion}
            onClick={() => choose(suggestion.amount)}
          >
            {formatMoney(suggestion.amount, currency)} <small>{suggestion.percentage} %</small>
          </Chip>
        ))}
        <div className={styles.others}>
          <Chip isSelected={!isOwn && tip === null} onClick={() => choose('')}>
            Kein Trinkgeld
          </Chip>
          <Chip isSelected={isOwn} onClick={() => setWantsOwn(true)}>
            Anderer Betrag
          </Chip>
        </div>
      </div>
      {isOwn && (
        <TextField
          {...input}
          ref={wantsOwn ? takeFocus : undefined}
          label={`Betrag in ${currency === 'EUR' ? '€' : currency}`}
          inputMode="decimal"
          error={tip === undefined ? UNREADABLE_TIP : (refusal ?? input.error)}
          onFocus={() => setWantsOwn(true)}
          // Enter must not order before the total has followed.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
    </Card>
  );
}

const takeFocus = (element: HTMLElement | null) => element?.focus();
