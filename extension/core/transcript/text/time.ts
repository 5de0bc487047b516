/** ISO 8601, or null for what is no time. A time without a zone is this machine's, as it was the exporter's. */
export function isoTime(time: string | undefined): string | null {
  const date = new Date(time ?? NaN);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}
