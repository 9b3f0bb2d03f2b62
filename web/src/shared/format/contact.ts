export interface Place {
  street: string;
  zipCode: string;
  city: string;
  latitude?: number | null;
  longitude?: number | null;
}

export function addressLine({ street, zipCode, city }: Place): string {
  return [street, `${zipCode} ${city}`.trim()].filter(Boolean).join(', ');
}

/** A route to the coordinates, else to the address; null when the branch has neither. */
export function directionsUrl(place: Place): string | null {
  const { latitude, longitude } = place;
  const hasCoordinates = latitude != null && longitude != null;
  const destination = hasCoordinates ? `${latitude},${longitude}` : addressLine(place);
  if (!destination) return null;
  return `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(destination)}`;
}

/** A number written as `+43 (0) 1 234` is dialled without the bracketed zero. */
export function phoneUrl(phone: string): string {
  return `tel:${phone.replace(/^(\+\d+\s*)\(0\)/, '$1').replace(/[^\d+]/g, '')}`;
}

export function websiteUrl(website: string): string {
  return /^https?:\/\//i.test(website) ? website : `https://${website}`;
}
