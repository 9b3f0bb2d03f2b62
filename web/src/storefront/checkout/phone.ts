/** While typing: only digits, plus signs and spaces. */
export function filterPhone(typed: string): string {
  return typed.replace(/[^\d+ ]/g, '');
}

/** Once entered: only digits and plus signs, with a leading 00 as +. */
export function normalizePhone(typed: string): string {
  return typed.replace(/[^\d+]/g, '').replace(/^00/, '+');
}

export function phoneError(typed: string): string | undefined {
  const phone = normalizePhone(typed);
  return phone === '' || phone.startsWith('+')
    ? undefined
    : 'Bitte geben Sie eine gültige Nummer im Format +436641234567 an.';
}
