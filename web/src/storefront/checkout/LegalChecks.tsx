import { useState } from 'react';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { Checkbox } from '../../shared/ui/Choice';
import { Dialog } from '../../shared/ui/Dialog';
import { legalLink } from '../legal/legalLinks';
import { LegalText } from '../legal/LegalText';
import styles from './Checkout.module.css';
import type { CheckoutForm } from './useCheckoutForm';

const titles = { 'terms-and-conditions': 'AGB', privacy: 'Datenschutzerklärung' };

type Page = keyof typeof titles;

/** The two consents. A text of the shop's own opens over the form, so that nothing is lost. */
export function LegalChecks({ form }: { form: CheckoutForm }) {
  const { settings } = useShop();
  const [openPage, setOpenPage] = useState<Page>();
  const close = () => setOpenPage(undefined);

  function mention(page: Page) {
    const link = legalLink(settings, page);
    if (!link) return titles[page];
    return (
      <a
        href={link.href}
        target="_blank"
        rel="noreferrer"
        aria-haspopup={link.isExternal ? undefined : 'dialog'}
        onClick={(event) => {
          if (link.isExternal) return;
          event.preventDefault();
          setOpenPage(page);
        }}
      >
        {titles[page]}
      </a>
    );
  }

  return (
    <div className={styles.legal}>
      <Checkbox
        required
        label={<>Ich akzeptiere die {mention('terms-and-conditions')}.</>}
        {...form.checkbox('legalInstructions')}
      />
      <Checkbox
        required
        label={<>Ich akzeptiere die {mention('privacy')}.</>}
        {...form.checkbox('privacyPolicy')}
      />
      {openPage && (
        <Dialog
          title={titles[openPage]}
          size="lg"
          onClose={close}
          footer={<Button onClick={close}>Zurück zur Bestellung</Button>}
        >
          <LegalText page={openPage} />
        </Dialog>
      )}
    </div>
  );
}
