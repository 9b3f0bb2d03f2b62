import { useQuery } from '@apollo/client/react';
import { MoneyField } from '../../kit/fields/NumberFields';
import { TextField } from '../../kit/fields/TextField';
import type { Form } from '../../kit/form/useForm';
import type { EntryValues } from './entry';
import { OrderEntryAdjustmentsDocument, type OrderEntryQuoteQuery } from './entry.generated';

interface EntryAdjustmentsProps {
  form: Form<EntryValues>;
  branch: string;
  quote?: OrderEntryQuoteQuery['quote'];
}

/** The fields for a coupon and a tip, each only where the branch takes one or it is filled in. */
export function EntryAdjustments({ form, branch, quote }: EntryAdjustmentsProps) {
  const { data } = useQuery(OrderEntryAdjustmentsDocument, {
    variables: { branch },
    fetchPolicy: 'no-cache',
  });
  const [couponCode, tip] = [form.at('couponCode'), form.at('tip')];
  const refusalOf = (name: string) => quote?.errors.find(({ field }) => field === name)?.message;
  return (
    <>
      {(data?.storeAcceptsCoupons === true || couponCode.value !== '') && (
        <TextField
          field={{ ...couponCode, error: couponCode.error ?? refusalOf('couponCode') }}
          label="Gutscheincode"
          spellCheck={false}
        />
      )}
      {(data?.storeBranch?.isTipEnabled === true || tip.value !== null) && (
        <MoneyField field={{ ...tip, error: tip.error ?? refusalOf('tip') }} label="Trinkgeld" />
      )}
    </>
  );
}
