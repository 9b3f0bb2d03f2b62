import { useState, useSyncExternalStore, type ChangeEvent } from 'react';
import { fieldErrors, type ApiError } from '../../shared/api/errors';
import { useShop } from '../../shared/shop/ShopContext';
import { draftStore, type Draft } from './draft';

type NameOf<Value> = {
  [Name in keyof Draft]: Value extends Draft[Name] ? Name : never;
}[keyof Draft];

/** The draft's free-text fields. */
export type TextName = Exclude<NameOf<string>, 'donateeId'>;

export type CheckoutForm = ReturnType<typeof useCheckoutForm>;

/** Binds inputs to the stored draft, and to the errors of the last submission. */
export function useCheckoutForm(initialErrors: readonly ApiError[]) {
  const { isKiosk } = useShop();
  const draft = useSyncExternalStore(draftStore.subscribe, draftStore.get);
  const [errors, setErrors] = useState(initialErrors);
  // The list above the form stays as it is, or the page would jump while the customer corrects it.
  const [corrected, setCorrected] = useState<string[]>([]);
  const messages = fieldErrors(errors);

  const errorOf = (name: string) => (corrected.includes(name) ? undefined : messages[name]);

  function markCorrected(names: string[]) {
    setCorrected((earlier) => [...new Set([...earlier, ...names])]);
  }

  function update(changes: Partial<Draft>) {
    draftStore.set({ ...draftStore.get(), ...changes });
    markCorrected(Object.keys(changes));
  }

  return {
    draft,
    errors,
    errorOf,
    markCorrected,
    update,
    showErrors(latest: readonly ApiError[]) {
      setErrors(latest);
      setCorrected([]);
    },
    text: (name: TextName, autoComplete = 'off') => ({
      name,
      value: draft[name],
      error: errorOf(name),
      maxLength: 200,
      // A kiosk's browser must not offer one guest's details to the next.
      autoComplete: isKiosk ? 'off' : autoComplete,
      onChange: (event: ChangeEvent<HTMLInputElement>) => update({ [name]: event.target.value }),
    }),
    checkbox: (name: NameOf<boolean>) => ({
      name,
      checked: draft[name],
      error: errorOf(name),
      onChange: (event: ChangeEvent<HTMLInputElement>) => update({ [name]: event.target.checked }),
    }),
  };
}
