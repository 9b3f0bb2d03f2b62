/** An RFC 3339 string or a date. It is always shown in a branch's zone, never the browser's. */
export type Instant = string | Date;

const formats = new Map<string, Intl.DateTimeFormat>();

function format(instant: Instant, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.DateTimeFormat('de-DE', options);
  formats.set(key, formatter);
  return formatter.format(new Date(instant));
}

/** `HH:mm` */
export function formatTime(instant: Instant, timeZone: string): string {
  return format(instant, { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
}

/** The end of a span, where midnight reads `24:00`. */
export function formatEndTime(instant: Instant, timeZone: string): string {
  return formatTime(instant, timeZone).replace('00:00', '24:00');
}

/** `DD.MM.YYYY` */
export function formatDate(instant: Instant, timeZone: string): string {
  return format(instant, { timeZone, day: '2-digit', month: '2-digit', year: 'numeric' });
}

/** `DD.MM.YYYY HH:mm` */
export function formatDateTime(instant: Instant, timeZone: string): string {
  return `${formatDate(instant, timeZone)} ${formatTime(instant, timeZone)}`;
}

/** Such as `Montag`. */
export function formatWeekday(instant: Instant, timeZone: string): string {
  return format(instant, { timeZone, weekday: 'long' });
}

/** Such as `Montag, 01.03.2027 12:00 Uhr`. */
export function formatAppointment(instant: Instant, timeZone: string): string {
  return `${formatWeekday(instant, timeZone)}, ${formatDateTime(instant, timeZone)}\u00a0Uhr`;
}

/** The calendar day that an instant falls on, as `YYYY-MM-DD`. */
export function dayInZone(instant: Instant, timeZone: string): string {
  return formatDate(instant, timeZone).split('.').reverse().join('-');
}

/** Whether an instant is the coming midnight. */
export function endsToday(instant: Instant, timeZone: string, now: Instant): boolean {
  const tomorrow = addDays(dayInZone(now, timeZone), 1);
  return dayInZone(instant, timeZone) === tomorrow && formatTime(instant, timeZone) === '00:00';
}

/** A calendar day `YYYY-MM-DD` as `DD.MM.YYYY`, or in another shape. */
export function formatDay(day: string, options?: Intl.DateTimeFormatOptions): string {
  return options ? format(day, { ...options, timeZone: 'UTC' }) : formatDate(day, 'UTC');
}

export function addDays(day: string, days: number): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

/** `2027-02` as `Februar 2027`. */
export function formatMonth(month: string): string {
  return formatDay(`${month}-01`, { month: 'long', year: 'numeric' });
}
