import type { Allergen } from '../../../shared/api/schema.generated';
import { allergenNames } from '../../../shared/format/allergens';
import { Button } from '../../../shared/ui/Button';
import { Chip } from '../../../shared/ui/Chip';
import { Dialog } from '../../../shared/ui/Dialog';
import styles from './AllergenDialog.module.css';
import { countProducts, type Finder } from './useFinder';

const allergens = Object.keys(allergenNames) as Allergen[];

export function AllergenDialog({ finder, onClose }: { finder: Finder; onClose: () => void }) {
  const { avoided, shown, update } = finder;
  const count = countProducts(shown);
  const toggle = (toggled: Allergen) =>
    update({ avoided: allergens.filter((one) => avoided.includes(one) !== (one === toggled)) });

  const footer = (
    <>
      <Button variant="secondary" onClick={() => update({ avoided: [] })}>
        Zurücksetzen
      </Button>
      <Button onClick={onClose}>{count} Treffer zeigen</Button>
    </>
  );
  return (
    <Dialog title="Allergene ausschließen" onClose={onClose} footer={footer}>
      <p>Wählen Sie, was Sie nicht vertragen. Produkte, die es enthalten, blenden wir aus.</p>
      <div role="group" aria-label="Allergene" className={styles.allergens}>
        {allergens.map((letter) => (
          <Chip key={letter} isSelected={avoided.includes(letter)} onClick={() => toggle(letter)}>
            {allergenNames[letter]} ({letter})
          </Chip>
        ))}
      </div>
      <p className={styles.caution}>
        Produkte ohne Allergenangaben bleiben sichtbar und sind gekennzeichnet. Spuren sind nicht
        erfasst. Bei einer schweren Allergie fragen Sie bitte bei uns nach.
      </p>
    </Dialog>
  );
}
