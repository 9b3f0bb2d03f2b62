import { areaCovering } from '../../shared/delivery/zipCodes';

export interface SearchableBranch {
  name: string;
  street: string;
  city: string;
  zipCode: string;
  keywords: string;
  tags: readonly { id: string; name: string }[];
  isDeliveryEnabled: boolean;
  deliveryAreas: readonly { zipCodes: readonly string[] }[];
}

function matchesAny(branch: SearchableBranch, words: string[]): boolean {
  const { name, street, city, zipCode, keywords, tags } = branch;
  const text = [name, street, city, zipCode, keywords, ...tags.map((tag) => tag.name)].join(' ');
  const areas = branch.isDeliveryEnabled ? branch.deliveryAreas : [];
  return words.some((word) => text.toLowerCase().includes(word) || areaCovering(areas, word));
}

/** The branches that contain or deliver to any word of the term, and carry the tag, if any. */
export function searchBranches<Branch extends SearchableBranch>(
  branches: readonly Branch[],
  term: string,
  tagId: string | null,
): Branch[] {
  const words = term
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  return branches
    .filter((branch) => words.length === 0 || matchesAny(branch, words))
    .filter((branch) => !tagId || branch.tags.some((tag) => tag.id === tagId));
}
