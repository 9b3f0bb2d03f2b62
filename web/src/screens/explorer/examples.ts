export interface Example {
  name: string;
  query: string;
  variables?: string;
}

const example = /^```graphql\n([^`]+)\n```(?:\n\n```json\n([^`]+)\n```)?/gm;

/** The operations in a Markdown text, each with the variables that directly follow it. */
export function examplesIn(markdown: string): Example[] {
  return [...markdown.replaceAll('\r', '').matchAll(example)].map(([, query = '', variables]) => ({
    name: /^(?:query|mutation|subscription) (\w+)/m.exec(query)?.[1] ?? '',
    query,
    variables,
  }));
}
