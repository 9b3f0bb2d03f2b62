import { formatDecimal } from '../../shared/format/number';
import styles from './Figures.module.css';
import { formatDifference, formatHours } from './format';
import type { HoursTallyFragment } from './worktime.generated';

/** A few numbers side by side. Those that are false are left out. */
function Figures({ figures }: { figures: Record<string, string | false> }) {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface HoursFiguresProps {
  total: HoursTallyFragment;
  targetSeconds?: number | null;
  /** Whether the month has yet to end. Hours still to be worked are then no deficit. */
  isRunning?: boolean;
}

export function HoursFigures({ total, targetSeconds, isRunning }: HoursFiguresProps) {
  const hasTarget = targetSeconds != null;
  const balance = total.workedSeconds - (targetSeconds ?? 0);
  const isOpen = Boolean(isRunning) && balance < 0;
  return (
    <Figures
      figures={{
        Gearbeitet: formatHours(total.workedSeconds),
        Geplant: formatHours(total.plannedSeconds),
        'Soll laut Vertrag': hasTarget && formatHours(targetSeconds),
        'Noch offen': isOpen && formatHours(-balance),
        'Saldo zum Soll': hasTarget && !isOpen && formatDifference(balance),
        Nacht: formatHours(total.nightSeconds),
        Sonntag: formatHours(total.sundaySeconds),
        Feiertag: formatHours(total.holidaySeconds),
      }}
    />
  );
}

type Balance = Record<'entitlement' | 'carryOver' | 'approved' | 'requested' | 'balance', string>;

export function BalanceFigures({ balance }: { balance: Balance }) {
  return (
    <Figures
      figures={{
        Resturlaub: formatDecimal(balance.balance),
        Anspruch: formatDecimal(balance.entitlement),
        Übertrag: formatDecimal(balance.carryOver),
        Genehmigt: formatDecimal(balance.approved),
        Beantragt: formatDecimal(balance.requested),
      }}
    />
  );
}
