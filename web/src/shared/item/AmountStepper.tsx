import { IconMinus, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import {
  decrease,
  increase,
  isAtMaximum,
  isAtMinimum,
  parseAmount,
  snap,
  type Grid,
} from '../quantity/snapping';
import { classNames } from '../ui/classNames';
import { IconButton } from '../ui/IconButton';
import styles from './AmountStepper.module.css';

interface AmountStepperProps {
  amount: string;
  grid: Grid;
  /** Always gets an amount on the grid. */
  onChange: (amount: string) => void;
  /** Names the product where several steppers stand together. */
  subject?: string;
  isCompact?: boolean;
}

export function AmountStepper(props: AmountStepperProps) {
  const { amount, grid, onChange, subject, isCompact } = props;
  // While typing, the field shows the keystrokes; afterwards, the amount they snapped to.
  const [typed, setTyped] = useState<string>();
  const text = typed ?? amount.replace('.', ',');
  const named = (label: string) => (subject ? `${subject}: ${label}` : label);

  function step(to: string) {
    setTyped(undefined);
    onChange(to);
  }

  return (
    <div className={classNames(styles.stepper, isCompact && styles.compact)}>
      <IconButton
        label={named('Weniger')}
        icon={<IconMinus />}
        disabled={isAtMinimum(amount, grid)}
        onClick={() => step(decrease(amount, grid))}
      />
      <input
        aria-label={named('Menge')}
        inputMode="decimal"
        autoComplete="off"
        maxLength={9}
        className={styles.input}
        style={{ width: `${Math.max(text.length, 2) + 1}ch` }}
        value={text}
        onFocus={(event) => event.target.select()}
        onChange={(event) => {
          setTyped(event.target.value);
          onChange(snap(parseAmount(event.target.value), grid));
        }}
        onBlur={() => setTyped(undefined)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          setTyped(undefined);
        }}
      />
      <IconButton
        label={named('Mehr')}
        icon={<IconPlus />}
        disabled={isAtMaximum(amount, grid)}
        onClick={() => step(increase(amount, grid))}
      />
    </div>
  );
}
