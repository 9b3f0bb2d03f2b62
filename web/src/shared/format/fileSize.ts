const megabytes = new Intl.NumberFormat('de-DE', { maximumFractionDigits: 1 });

/** Bytes as `240 KB` or `1,5 MB`. */
export function formatFileSize(bytes: number): string {
  if (bytes >= 2 ** 20) return `${megabytes.format(bytes / 2 ** 20)}\u00a0MB`;
  return `${Math.ceil(bytes / 2 ** 10)}\u00a0KB`;
}
