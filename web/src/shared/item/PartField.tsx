import { useId } from 'react';
import { formatAllergens } from '../format/allergens';
import { Badge } from '../ui/Badge';
import { Checkbox, ChoiceGroup, Radio } from '../ui/Choice';
import { TextArea, TextField } from '../ui/TextField';
import { isPartValid, mostChoices, noAnswer, type Answer, type Part } from './item';
import { choiceLimitsText, optionPriceText } from './itemTexts';
import styles from './PartField.module.css';
import { UploadField } from './UploadField';

interface PartFieldProps {
  part: Part;
  answer: Answer;
  /** The names of the options that are sold out. */
  soldOut?: string[];
  mayChooseSoldOut?: boolean;
  currency: string;
  /** Takes a function, as an upload may finish after other changes. */
  onChange: (change: (answer: Answer) => Answer) => void;
  /** Told of every upload, to wait for it. */
  onUpload: (finished: Promise<void>) => void;
}

/** One question of a configurable product, of any type. */
export function PartField(props: PartFieldProps) {
  const { part, answer, soldOut = [], currency, onChange, onUpload } = props;
  const setValues = (values: string[]) => onChange(() => ({ ...noAnswer, values }));
  const title = (
    <span className={styles.title}>
      <span>{part.name}</span>{' '}
      {part.isOptional ? (
        <Badge>Optional</Badge>
      ) : (
        <Badge tone={isPartValid(part, answer) ? 'success' : 'warning'}>Erforderlich</Badge>
      )}
    </span>
  );

  if (part.type === 'TEXT' || part.type === 'TEXTAREA') {
    const Input = part.type === 'TEXT' ? TextField : TextArea;
    return (
      <Input
        label={title}
        hint={part.description}
        aria-required={!part.isOptional}
        autoComplete="off"
        maxLength={2000}
        value={answer.values[0] ?? ''}
        onChange={(event) => setValues([event.target.value])}
      />
    );
  }
  const limits = choiceLimitsText(part);
  const hint = limits ? (
    <>
      {part.description && <div>{part.description}</div>}
      <div aria-live="polite">
        {limits}
        {answer.values.length > 0 && ` (${answer.values.length} gewählt)`}
      </div>
    </>
  ) : (
    part.description
  );
  return (
    <ChoiceGroup label={title} hint={hint}>
      {part.type === 'SELECT' || part.type === 'MULTISELECT' ? (
        <Options
          part={part}
          values={answer.values}
          soldOut={soldOut}
          disabled={props.mayChooseSoldOut ? [] : soldOut}
          currency={currency}
          onChange={setValues}
        />
      ) : (
        <UploadField
          isImage={part.type === 'IMAGE' || part.type === 'IMAGES'}
          isMultiple={part.type === 'IMAGES' || part.type === 'FILES'}
          uploads={answer.uploads}
          onChange={(change) => onChange((now) => ({ ...now, uploads: change(now.uploads) }))}
          onUpload={onUpload}
        />
      )}
    </ChoiceGroup>
  );
}

interface OptionsProps {
  part: Part;
  values: string[];
  soldOut: string[];
  disabled: string[];
  currency: string;
  onChange: (values: string[]) => void;
}

function Options({ part, values, soldOut, disabled, currency, onChange }: OptionsProps) {
  const group = useId();
  const names = part.options.map((option) => option.name);
  const isFull = values.length >= mostChoices(part);

  return part.options.map((option) => {
    const isChosen = values.includes(option.name);
    const isSoldOut = soldOut.includes(option.name);
    const shared = {
      label: option.name,
      hint: option.allergens?.length ? `Enthält ${formatAllergens(option.allergens)}` : undefined,
      aside: isSoldOut ? 'Ausverkauft' : optionPriceText(option, currency),
      disabled: disabled.includes(option.name),
      checked: isChosen,
    };
    if (part.type === 'MULTISELECT') {
      const isKept = (name: string) => (name === option.name ? !isChosen : values.includes(name));
      return (
        <Checkbox
          key={option.name}
          {...shared}
          disabled={shared.disabled || (isFull && !isChosen)}
          onChange={() => onChange(names.filter(isKept))}
        />
      );
    }
    const canDeselect = isChosen && part.isOptional;
    return (
      <Radio
        key={option.name}
        {...shared}
        name={group}
        onChange={() => onChange([option.name])}
        onClick={() => canDeselect && onChange([])}
        onKeyUp={(event) => {
          // Browsers send no click for the space bar on a checked radio button.
          if (event.key !== ' ' || !canDeselect) return;
          event.preventDefault();
          onChange([]);
        }}
      />
    );
  });
}
