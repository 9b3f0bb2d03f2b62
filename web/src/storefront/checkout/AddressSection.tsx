import { countryLabels } from '../../shared/format/labels';
import { optionsOf } from '../../shared/format/options';
import { Card } from '../../shared/ui/Card';
import { Checkbox } from '../../shared/ui/Choice';
import { SelectField } from '../../shared/ui/SelectField';
import { TextField } from '../../shared/ui/TextField';
import { DeliveryAreaField } from '../cart/OrderTypeFields';
import { outOfArea, OutOfAreaNotice } from '../cart/OutOfAreaNotice';
import type { BranchCart } from '../cart/useCart';
import type { Quote } from '../cart/useQuote';
import styles from './Checkout.module.css';
import type { CheckoutForm } from './useCheckoutForm';

const countries = optionsOf(countryLabels);

/** The draft's field names for each of its two addresses. */
const own = {
  autofillPrefix: '',
  street: 'street',
  stairway: 'stairway',
  floor: 'floor',
  door: 'door',
  zipCode: 'zipCode',
  city: 'city',
  country: 'country',
} as const;

const recipient = {
  autofillPrefix: 'shipping ',
  street: 'deliveryStreet',
  stairway: 'deliveryStairway',
  floor: 'deliveryFloor',
  door: 'deliveryDoor',
  zipCode: 'deliveryZipCode',
  city: 'deliveryCity',
  country: 'deliveryCountry',
} as const;

interface AddressProps {
  cart: BranchCart;
  quote?: Quote;
  form: CheckoutForm;
}

export function AddressSection(props: AddressProps) {
  const { cart, form } = props;
  const isDelivery = cart.type === 'DELIVERY';
  return (
    <Card title="Adresse">
      <div className={styles.fields}>
        {!cart.destination && <AreaField {...props} />}
        <AddressFields {...props} names={own} />
        {isDelivery && (
          <Checkbox
            label="An eine andere Adresse liefern"
            {...form.checkbox('isDeliveryAddressDifferent')}
          />
        )}
      </div>
      {isDelivery && form.draft.isDeliveryAddressDifferent && <RecipientFields {...props} />}
    </Card>
  );
}

function AreaField({ cart, form }: AddressProps) {
  return <DeliveryAreaField required cart={cart} error={form.errorOf('deliveryArea')} />;
}

function RecipientFields(props: AddressProps) {
  const { form } = props;
  return (
    <fieldset className={styles.fields}>
      <legend>Lieferadresse</legend>
      <TextField
        required
        label="Vorname"
        className={styles.half}
        {...form.text('deliveryFirstName', 'shipping given-name')}
      />
      <TextField
        required
        label="Nachname"
        className={styles.half}
        {...form.text('deliveryLastName', 'shipping family-name')}
      />
      <Checkbox label="An eine Firma liefern" {...form.checkbox('isDeliveryCompany')} />
      {form.draft.isDeliveryCompany && (
        <TextField
          required
          label="Firmenname"
          {...form.text('deliveryCompanyName', 'shipping organization')}
        />
      )}
      <AddressFields {...props} names={recipient} />
    </fieldset>
  );
}

function AddressFields(props: AddressProps & { names: typeof own | typeof recipient }) {
  const { cart, quote, form, names } = props;
  const picksArea = cart.destination?.field === names.zipCode;
  return (
    <>
      <TextField
        required
        label="Straße und Hausnummer"
        {...form.text(names.street, `${names.autofillPrefix}address-line1`)}
      />
      <TextField label="Stock" className={styles.third} {...form.text(names.floor)} />
      <TextField label="Stiege" className={styles.third} {...form.text(names.stairway)} />
      <TextField label="Tür" className={styles.third} {...form.text(names.door)} />
      <TextField
        required
        label="PLZ"
        inputMode="numeric"
        className={styles.third}
        {...form.text(names.zipCode, `${names.autofillPrefix}postal-code`)}
        error={(picksArea && Boolean(outOfArea(quote))) || form.errorOf(names.zipCode)}
      />
      <TextField
        required
        label="Ort"
        className={styles.twoThirds}
        {...form.text(names.city, `${names.autofillPrefix}address-level2`)}
      />
      {picksArea && (
        <>
          <AreaField {...props} />
          <OutOfAreaNotice cart={cart} quote={quote} />
        </>
      )}
      <SelectField
        required
        label="Land"
        name={names.country}
        autoComplete={`${names.autofillPrefix}country`}
        options={countries}
        value={form.draft[names.country]}
        error={form.errorOf(names.country)}
        onValueChange={(country) => form.update({ [names.country]: country })}
      />
    </>
  );
}
