import type {
  LeadTimeType,
  PartType,
  PriceModel,
  PriceModifier,
  ProductType,
} from '../../shared/api/schema.generated';
import { priceModelLabels } from '../../shared/format/labels';

export const typeLabels: Record<ProductType, string> = {
  NORMAL: 'Einfach',
  CONFIGURABLE: 'Mit Optionen',
  BUNDLE: 'Paket',
};

export const partTypeLabels: Record<PartType, string> = {
  SELECT: 'Eine Option',
  MULTISELECT: 'Mehrere Optionen',
  TEXT: 'Kurzer Text',
  TEXTAREA: 'Langer Text',
  IMAGE: 'Ein Bild',
  IMAGES: 'Mehrere Bilder',
  FILE: 'Eine Datei',
  FILES: 'Mehrere Dateien',
};

export const modifierLabels: Record<PriceModifier, string> = {
  ADD: 'Aufpreis',
  SUBTRACT: 'Abzug',
  OVERWRITE: 'Neuer Preis',
};

export const leadTimeLabels: Record<LeadTimeType, string> = {
  MINUTES: 'Minuten',
  HOURS: 'Stunden',
  DAYS: 'Tage',
  WEEKS: 'Wochen',
};

/** Each with the word that it puts before a price. */
export const priceModelChoices: Record<PriceModel, string> = {
  FIXED: priceModelLabels.FIXED,
  APPROXIMATE: `${priceModelLabels.APPROXIMATE} (ca.)`,
  MINIMUM: `${priceModelLabels.MINIMUM} (ab)`,
};
