import { useId } from 'react';
import { formatTime } from '../../shared/format/time';
import styles from './SlotPicker.module.css';

interface SlotPickerProps {
  /** The instants that can be chosen, in order. */
  slots: readonly string[];
  timeZone: string;
  value: string;
  onChange: (slot: string) => void;
}

const minutes = Array.from({ length: 12 }, (_, step) => String(step * 5).padStart(2, '0'));

/** A time as hour and minute. It hands back the server's instant, so no zone is converted here. */
export function SlotPicker({ slots, timeZone, value, onChange }: SlotPickerProps) {
  const clockOf = (slot: string) => {
    const [hour = '', minute = ''] = formatTime(slot, timeZone).split(':');
    return { slot, hour, minute };
  };
  const clocks = slots.map(clockOf);
  const chosen = clockOf(value);
  const slotAt = (hour: string, minute?: string) =>
    clocks.find((clock) => clock.hour === hour && (!minute || clock.minute === minute))?.slot;
  const hours = [...new Set(clocks.map(({ hour }) => hour))];

  return (
    <>
      <Dial
        label="Stunde"
        value={chosen.hour}
        options={hours.map((hour) => [hour, slotAt(hour, chosen.minute) ?? slotAt(hour)])}
        onChange={onChange}
      />
      <Dial
        label="Minute"
        value={chosen.minute}
        options={minutes.map((minute) => [minute, slotAt(chosen.hour, minute)])}
        onChange={onChange}
      />
    </>
  );
}

interface DialProps {
  label: string;
  value: string;
  options: [text: string, slot: string | undefined][];
  onChange: (slot: string) => void;
}

function Dial({ label, value, options, onChange }: DialProps) {
  const name = useId();
  return (
    <fieldset className={styles.dial}>
      <legend>{label}</legend>
      {options.map(([text, slot]) => (
        <label key={text} className={styles.option}>
          <input
            type="radio"
            name={name}
            checked={text === value}
            disabled={!slot}
            onChange={() => slot && onChange(slot)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
