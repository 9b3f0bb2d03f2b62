import { asId, useStored } from '../../shared/storage/useStored';

export interface Switch {
  isOn: boolean;
  toggle: () => void;
}

/** Stored as 1 or 0, and on at first. */
function useSwitch(key: string): Switch {
  const [value, store] = useStored(key, (stored) => (stored === 0 ? 0 : 1));
  return { isOn: value === 1, toggle: () => store(value === 1 ? 0 : 1) };
}

/** How this browser shows the board. Each `screen` keeps a department of its own. */
export function usePreferences(screen: string) {
  const [departmentId, setDepartmentId] = useStored(`${screen}.department`, asId);
  return {
    productData: useSwitch('showProductData'),
    customerData: useSwitch('showCustomerData'),
    sound: useSwitch('playSound'),
    departmentId,
    setDepartmentId,
  };
}
