import type { PriceModel, Unit } from '../../shared/api/schema.generated';
import type { ImageSource } from '../../shared/images/imageUrl';

/*
 * What the server puts in place of ids when it hands content out for display. Every field of a
 * definition is present. A target that is deleted or not public is null, or missing from its list.
 */

export type ShownImage = ImageSource;

export interface ShownFile {
  id: string;
  name: string;
  extension: string;
  /** Bytes. */
  size: number;
  url: string;
}

export interface ShownSite {
  id: string;
  name: string;
  url: string;
}

export interface ShownProduct {
  id: string;
  name: string;
  description: string;
  image: ShownImage | null;
  /** Null when it is hidden. */
  price: string | null;
  unit: Unit;
  pricingModel: PriceModel;
  /** The price per kilogram or the like, where `price` is not that already. */
  basePrice: { price: string; unit: Unit; pricingModel: PriceModel } | null;
  isAvailable: boolean;
  /** The menu of a branch that sells it. */
  url: string | null;
  /** Whether every such branch has run out of it. */
  isSoldOut: boolean;
}

export interface ShownCategory {
  id: string;
  name: string;
  description: string;
  image: ShownImage | null;
  products: ShownProduct[];
  url: string | null;
}

export interface ShownContent {
  body: readonly { type: string; value?: unknown }[];
}

export interface ShownBlock extends ShownContent {
  id: string;
}

/** The fieldset `button`. */
export interface ShownButton {
  label: string;
  site: ShownSite | null;
  url: string;
}
