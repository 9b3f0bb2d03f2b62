import { IconHeartHandshake } from '@tabler/icons-react';
import { useState } from 'react';
import { formatMoney } from '../../shared/format/money';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { Card } from '../../shared/ui/Card';
import { Checkbox } from '../../shared/ui/Choice';
import { Dialog } from '../../shared/ui/Dialog';
import { PickerField } from '../../shared/ui/PickerField';
import { TextField } from '../../shared/ui/TextField';
import type { CheckoutDonateeFragment } from './checkout.generated';
import styles from './Checkout.module.css';

interface DonationProps {
  donatees: readonly CheckoutDonateeFragment[];
  value: string | null;
  onChange: (donateeId: string | null) => void;
}

export function DonationSection({ error, ...props }: DonationProps & { error?: string }) {
  const { donationAmount, currency } = useShop().settings;
  const [isOpen, setIsOpen] = useState(false);
  const chosen = props.donatees.find(({ id }) => id === props.value);
  return (
    <Card title="Spende">
      <p>
        Für Ihre Bestellung spenden wir {formatMoney(donationAmount, currency)} an eine Organisation
        Ihrer Wahl. Ihnen entstehen keine Kosten.
      </p>
      <PickerField
        name="donateeId"
        label="Spendenempfänger"
        icon={<IconHeartHandshake />}
        value={chosen?.name ?? 'Organisation wählen'}
        error={error}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && <DonateeDialog {...props} onClose={() => setIsOpen(false)} />}
    </Card>
  );
}

function DonateeDialog(props: DonationProps & { onClose: () => void }) {
  const { donatees, value, onChange, onClose } = props;
  const [search, setSearch] = useState('');
  const term = search.trim().toLowerCase();
  const matches = donatees.filter(({ name, description }) =>
    [name, description].some((text) => text.toLowerCase().includes(term)),
  );
  return (
    <Dialog
      title="Organisation wählen"
      onClose={onClose}
      footer={<Button onClick={onClose}>Fertig</Button>}
    >
      {/* Enter must not submit the checkout form that this dialog stands in. */}
      <div
        className={styles.donatees}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      >
        <TextField
          label="Suche"
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        {matches.map(({ id, name, description }) => (
          <Checkbox
            key={id}
            label={<strong>{name}</strong>}
            hint={description}
            checked={id === value}
            onChange={() => onChange(id === value ? null : id)}
          />
        ))}
        <p role="status">{matches.length === 0 && 'Keine passende Organisation gefunden.'}</p>
      </div>
    </Dialog>
  );
}
