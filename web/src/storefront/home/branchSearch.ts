export interface SearchableBranch {
  name: string;
  street: string;
  city: string;
  zipCode: string;
  keywords: string;
  tags: readonly { id: string; name: string }[];
}

function matchesAny(branch: SearchableBranch, words: string[]): boolean {
  const { name, street, city, zipCode, keywords, tags } = branch;
  const text = [name, street, city, zipCode, keywords, ...tags.map((tag) => tag.name)].join(' ');
  return words.some((word) => text.toLowerCase().includes(word));
}

/** The branches that contain any word of the term and, if one is chosen, carry the tag. */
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
