import { Button, UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useState } from 'react';
import type { SoldOutMarkInput } from '../../shared/api/schema.generated';
import { keyOf, type Entry } from './entries';
import { endText, useMarking, type Mark } from './marks';
import styles from './SoldOut.module.css';

interface EntryRowProps {
  entry: Entry;
  /** By the key of their subject. */
  marks: ReadonlyMap<string, Mark>;
  timeZone: string;
  inputFor: (subject: Entry['subject']) => SoldOutMarkInput;
}

/** One tap marks the entry and another takes that back, without the row ever moving. */
export function EntryRow({ entry, ...list }: EntryRowProps) {
  const { subject, name, fullName, options } = entry;
  const { isBusy, set, remove } = useMarking();
  const [chosenOpen, setOpen] = useState<boolean>();
  const isOpen = chosenOpen ?? entry.isFoundByOption ?? false;

  const markOf = (of: Entry['subject']) =>
    list.marks.get(keyOf(of)) ?? list.marks.get(keyOf({ ...of, productId: null }));
  const mark = markOf(subject);
  const isShared = mark !== undefined && mark.productId !== subject.productId;
  const soldOutOptions = options.filter((option) => markOf(option.subject)).length;
  const optionsLabel = soldOutOptions > 0 ? `Optionen, ${soldOutOptions} ausverkauft` : 'Optionen';
  const undoLabel = isShared ? 'Überall wieder da' : 'Wieder da';
  const label = mark ? undoLabel : 'Ausverkauft';

  function detail() {
    const state = subject.productId === null ? 'Überall ausverkauft' : 'Ausverkauft';
    if (mark) return `${state} ${endText(mark.endsAt, list.timeZone)}`;
    return entry.isAffected ? 'Ausverkauft, weil ein Bestandteil fehlt' : entry.detail;
  }

  return (
    <li>
      <div className={styles.row} data-sold-out={mark || entry.isAffected ? '' : undefined}>
        <div className={styles.words}>
          <strong>{name}</strong>
          <span>{detail()}</span>
          {options.length > 0 && (
            <UnstyledButton
              className={styles.expand}
              aria-label={`${optionsLabel}: ${name}`}
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              {optionsLabel}
              {isOpen ? <IconChevronUp size={16} /> : <IconChevronDown size={16} />}
            </UnstyledButton>
          )}
        </div>
        <Button
          size="md"
          className={styles.toggle}
          variant={mark ? 'filled' : 'default'}
          aria-label={`${label}: ${fullName}`}
          aria-busy={isBusy}
          onClick={() => (mark ? remove(mark) : set(() => list.inputFor(subject)))}
        >
          {label}
        </Button>
      </div>
      {isOpen && (
        <ul className={styles.options}>
          {options.map((option) => (
            <EntryRow key={keyOf(option.subject)} entry={option} {...list} />
          ))}
        </ul>
      )}
    </li>
  );
}
