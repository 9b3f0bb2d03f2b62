import {
  Checkbox,
  NativeSelect,
  SimpleGrid,
  Switch,
  type CheckboxProps,
  type NativeSelectProps,
  type SwitchProps,
} from '@mantine/core';
import { useId, type ReactNode } from 'react';
import type { Option } from '../../../shared/format/options';
import { anchor, type Binding } from '../form/field';
import type { FieldProps } from './TextField';

function bind(field: Binding<boolean>, label: unknown) {
  return {
    ...anchor(field, label),
    checked: field.value,
    error: field.error,
    onChange: (event: { target: { checked: boolean } }) => field.set(event.target.checked),
  };
}

/** A switch; `description` says what turning it on does. */
export function SwitchField({ field, description, ...props }: FieldProps<SwitchProps, boolean>) {
  const id = useId();
  return (
    <Switch
      withThumbIndicator={false}
      description={description && <span id={id}>{description}</span>}
      aria-label={typeof props.label === 'string' ? props.label : undefined}
      aria-describedby={description ? id : undefined}
      {...bind(field, props.label)}
      {...props}
    />
  );
}

export function CheckboxField({ field, ...props }: FieldProps<CheckboxProps, boolean>) {
  return <Checkbox {...bind(field, props.label)} {...props} />;
}

type SelectFieldProps<Value> = FieldProps<Omit<NativeSelectProps, 'data'>, Value> & {
  /** One of them may have the value null. */
  options: readonly Option<NoInfer<Value>>[];
};

export function SelectField<Value extends string | null>(props: SelectFieldProps<Value>) {
  const { field, options, ...rest } = props;
  const data = options.map(({ value, label }) => ({ value: value ?? '', label }));
  const isListed = options.some(({ value }) => value === field.value);
  return (
    <NativeSelect
      {...anchor(field, rest.label ?? rest['aria-label'])}
      data={isListed ? data : [{ value: field.value ?? '', label: 'Bitte wählen' }, ...data]}
      value={field.value ?? ''}
      error={field.error}
      onChange={({ target }) => {
        const option = options.find(({ value }) => (value ?? '') === target.value);
        if (option) field.set(option.value);
      }}
      {...rest}
    />
  );
}

interface CheckboxesFieldProps<Value> {
  field: Binding<Value[]>;
  label: string;
  description?: ReactNode;
  options: readonly (Option<NoInfer<Value>> & { description?: string })[];
  columns?: number;
}

/** Any number of a few options. The value keeps the options' order. */
export function CheckboxesField<Value extends string>(props: CheckboxesFieldProps<Value>) {
  const { field, label, description, options, columns = 1 } = props;
  const values = options.map(({ value }) => value);
  return (
    <Checkbox.Group
      {...anchor(field, label)}
      label={label}
      description={description}
      error={field.error}
      value={field.value}
      onChange={(chosen) => field.set(values.filter((value) => chosen.includes(value)))}
    >
      <SimpleGrid cols={{ base: 1, xs: columns }} spacing="xs" my={6}>
        {options.map((option) => (
          <Checkbox key={option.value} {...option} />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}
