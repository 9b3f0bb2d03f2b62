import { Text, type TextInputProps } from '@mantine/core';
import { useStaff } from '../../session/staff';
import { readDecimal, writeDecimal } from './notation';
import { ParsedInput } from './ParsedInput';
import type { FieldProps } from './TextField';

interface NumberOptions {
  /** Shown inside the input, such as `kg`. */
  unit?: string;
  /** The most decimal places. */
  places?: number;
}

function unitSection(unit?: string) {
  if (!unit) return {};
  return {
    rightSection: <Text c="dimmed">{unit}</Text>,
    rightSectionWidth: `calc(${unit.length}ch + 20px)`,
    rightSectionPointerEvents: 'none' as const,
  };
}

type DecimalFieldProps = FieldProps<TextInputProps, string | null> &
  NumberOptions & {
    minimumPlaces?: number;
    /** The value of an empty input, where the API takes no null. */
    emptyValue?: string;
  };

/** An exact decimal, typed with a comma and held as a string such as `"4.9"`. */
export function DecimalField(props: DecimalFieldProps) {
  const { unit, places = 4, minimumPlaces, emptyValue = null, ...rest } = props;
  return (
    <ParsedInput<string | null>
      inputMode="decimal"
      read={(text) => (text.trim() ? readDecimal(text, places) : { value: emptyValue })}
      write={(value) => (value ? writeDecimal(value, minimumPlaces) : '')}
      placeholderValue={emptyValue}
      {...unitSection(unit)}
      {...rest}
    />
  );
}

export function MoneyField(props: DecimalFieldProps) {
  const { currency } = useStaff().shop;
  const unit = currency === 'EUR' ? '€' : currency;
  return <DecimalField places={2} minimumPlaces={2} unit={unit} {...props} />;
}

export function PercentField(props: DecimalFieldProps) {
  return <DecimalField places={2} unit="%" {...props} />;
}

type NumberFieldProps = FieldProps<TextInputProps, number | null> &
  NumberOptions & { emptyValue?: number };

/** A count, or with `places` a measure that need not be exact. Never money or an amount. */
export function NumberField({ unit, places = 0, emptyValue, ...rest }: NumberFieldProps) {
  function read(text: string) {
    if (!text.trim()) return { value: emptyValue ?? null };
    const reading = readDecimal(text, places);
    if ('error' in reading) return reading;
    const value = Number(reading.value);
    return Math.abs(value) < 2 ** 31 ? { value } : { error: 'Diese Zahl ist zu groß.' };
  }
  return (
    <ParsedInput<number | null>
      inputMode={places > 0 ? 'decimal' : 'numeric'}
      read={read}
      write={(value) => (value === null ? '' : String(value).replace('.', ','))}
      placeholderValue={emptyValue ?? null}
      {...unitSection(unit)}
      {...rest}
    />
  );
}
