import type { RetentionKind } from '../../shared/api/schema.generated';
import { counted, type Noun } from '../../shared/format/number';
import { formatDay } from '../../shared/format/time';
import type { SettingsValues } from '../settings/values';
import { ORDERS, REQUESTS } from './counts';
import type { RetentionForecastQuery } from './privacy.generated';

export interface Period {
  kind: RetentionKind;
  setting: Extract<keyof SettingsValues, `${string}RetentionDays`>;
  noun: Noun;
  description: string;
}

export const personalPeriods: Period[] = [
  {
    kind: 'ORDERS',
    setting: 'orderRetentionDays',
    noun: ORDERS,
    description: 'Ab dem Ende der Bestellung. Produkte, Summen und Umsatz bleiben.',
  },
  {
    kind: 'FORM_REQUESTS',
    setting: 'formRequestRetentionDays',
    noun: REQUESTS,
    description: 'Ab dem Eingang, bei einem Fest ab dessen Datum. Gilt auch für offene Anfragen.',
  },
  {
    kind: 'APPLICATIONS',
    setting: 'applicationRetentionDays',
    noun: ['Bewerbung', 'Bewerbungen'],
    description: 'Ab dem Eingang, samt Unterlagen. Üblich sind sechs bis sieben Monate.',
  },
];

export const logPeriods: Period[] = [
  {
    kind: 'LOG',
    setting: 'logRetentionDays',
    noun: ['Eintrag', 'Einträge'],
    description: 'Wer was geändert und wer sich angemeldet hat.',
  },
  {
    kind: 'MESSAGES',
    setting: 'messageRetentionDays',
    noun: ['Nachweis', 'Nachweise'],
    description: 'Wann zu einer beendeten Bestellung eine E-Mail oder SMS hinausging.',
  },
  {
    kind: 'ANALYTICS',
    setting: 'analyticsRetentionDays',
    noun: ['Ereignis', 'Ereignisse'],
    description: 'Für ältere Tage zeigt die Statistik dann keine Besuche mehr.',
  },
];

/** What the next run removes, as in `12 Anfragen aus der Zeit vor dem 01.03.2027`. */
export function dueText({ noun }: Period, forecast: RetentionForecastQuery['forecast']): string {
  const amount = `${forecast.hasMore ? 'mehr als ' : ''}${counted(forecast.count, noun)}`;
  return forecast.before ? `${amount} aus der Zeit vor dem ${formatDay(forecast.before)}` : amount;
}

export const verbOf = ({ kind }: Period) => (kind === 'ORDERS' ? 'anonymisiert' : 'löscht');

export const isValidPeriod = (days: number | null): days is number =>
  days !== null && days >= 1 && days <= 36_500;
