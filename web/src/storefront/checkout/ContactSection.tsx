import { useState } from 'react';
import { Card } from '../../shared/ui/Card';
import { Checkbox } from '../../shared/ui/Choice';
import { TextField } from '../../shared/ui/TextField';
import styles from './Checkout.module.css';
import { filterPhone, normalizePhone, phoneError } from './phone';
import type { CheckoutForm } from './useCheckoutForm';

interface ContactSectionProps {
  form: CheckoutForm;
  needs: { isEmailRequired: boolean; isPhoneRequired: boolean };
}

export function ContactSection({ form, needs }: ContactSectionProps) {
  return (
    <Card title="Kontaktdaten">
      <div className={styles.fields}>
        <TextField
          required
          label="Vorname"
          className={styles.half}
          {...form.text('firstName', 'given-name')}
        />
        <TextField
          required
          label="Nachname"
          className={styles.half}
          {...form.text('lastName', 'family-name')}
        />
        <TextField
          required={needs.isEmailRequired}
          label="E-Mail"
          type="email"
          className={styles.halfWhenWide}
          {...form.text('email', 'email')}
        />
        <PhoneField form={form} isRequired={needs.isPhoneRequired} />
        <Checkbox label="Ich bestelle für eine Firma" {...form.checkbox('isCompany')} />
        {form.draft.isCompany && (
          <>
            <TextField
              required
              label="Firmenname"
              className={styles.halfWhenWide}
              {...form.text('companyName', 'organization')}
            />
            <TextField label="UID-Nummer" className={styles.halfWhenWide} {...form.text('vatNo')} />
          </>
        )}
      </div>
    </Card>
  );
}

function PhoneField({ form, isRequired }: { form: CheckoutForm; isRequired: boolean }) {
  const { phone } = form.draft;
  // Judged only on leaving the field: the first 0 of 0043 is no mistake yet.
  const [formatError, setFormatError] = useState(() => phoneError(phone));
  return (
    <TextField
      {...form.text('phone', 'tel')}
      required={isRequired}
      label="Telefon"
      type="tel"
      placeholder="+43 …"
      className={styles.halfWhenWide}
      error={formatError ?? form.errorOf('phone')}
      onChange={({ target }) => {
        form.update({ phone: filterPhone(target.value) });
        if (!phoneError(target.value)) setFormatError(undefined);
      }}
      onBlur={() => {
        if (normalizePhone(phone) !== phone) form.update({ phone: normalizePhone(phone) });
        setFormatError(phoneError(phone));
      }}
    />
  );
}
