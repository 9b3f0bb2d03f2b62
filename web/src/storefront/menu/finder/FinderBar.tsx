import { IconSearch, IconWheatOff, IconX } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { formatAllergens } from '../../../shared/format/allergens';
import { Button } from '../../../shared/ui/Button';
import { Chip } from '../../../shared/ui/Chip';
import { EmptyState } from '../../../shared/ui/EmptyState';
import { IconButton } from '../../../shared/ui/IconButton';
import { lazyComponent } from '../../../shared/ui/lazyComponent';
import { OnDemand } from '../../chrome/OnDemand';
import styles from './Finder.module.css';
import { countProducts, type Finder } from './useFinder';

const AllergenDialog = lazyComponent(() => import('./AllergenDialog'), 'AllergenDialog');

/** The menu's search box and allergen filter, and what they found. */
export function FinderBar({ finder }: { finder: Finder }) {
  const { term, avoided, isActive, shown, hasAllergenData, update } = finder;
  const [isChoosing, setChoosing] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const count = countProducts(shown);

  function clearTerm() {
    update({ term: '' });
    input.current?.focus();
  }

  return (
    <div className={styles.finder}>
      <form
        role="search"
        className={styles.row}
        onSubmit={(event) => {
          event.preventDefault();
          // Results come while typing, so all that is left to do is to put a phone's keyboard away.
          if (matchMedia('(hover: none)').matches) input.current?.blur();
        }}
      >
        <div className={styles.box}>
          <IconSearch aria-hidden />
          <input
            ref={input}
            type="search"
            aria-label="Produkte suchen"
            placeholder="Produkte suchen"
            autoComplete="off"
            maxLength={200}
            value={term}
            onChange={({ target }) => update({ term: target.value })}
          />
          {term && <IconButton label="Suche löschen" icon={<IconX />} onClick={clearTerm} />}
        </div>
        {(hasAllergenData || avoided.length > 0) && (
          <Chip
            isSelected={avoided.length > 0}
            icon={<IconWheatOff aria-hidden />}
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          >
            Allergene{avoided.length > 0 && ` (${avoided.length})`}
          </Chip>
        )}
      </form>
      <p role="status" className={styles.status}>
        {isActive && <strong>{count} Treffer</strong>}
        {avoided.length > 0 && ` · Ausgeblendet sind Produkte mit: ${formatAllergens(avoided)}`}
      </p>
      {isActive && count === 0 && <NothingFound finder={finder} onClearTerm={clearTerm} />}
      {isChoosing && (
        <OnDemand>
          <AllergenDialog finder={finder} onClose={() => setChoosing(false)} />
        </OnDemand>
      )}
    </div>
  );
}

function NothingFound({ finder, onClearTerm }: { finder: Finder; onClearTerm: () => void }) {
  const hasTerm = finder.term.trim() !== '';
  const action = hasTerm && (
    <Button variant="secondary" onClick={onClearTerm}>
      Suche zurücksetzen
    </Button>
  );
  return (
    <EmptyState
      icon={<IconSearch />}
      title="Leider wurden keine Ergebnisse gefunden."
      action={action}
    >
      {finder.avoided.length > 0
        ? 'Produkte mit den gewählten Allergenen sind ausgeblendet. Fragen Sie gerne bei uns nach.'
        : 'Versuchen Sie es mit einem anderen oder kürzeren Wort.'}
    </EmptyState>
  );
}
