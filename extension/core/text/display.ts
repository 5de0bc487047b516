// Numbers and times as a person reads them. Without Intl, whose first use stalls the editor's extension host.

const UNITS: [string, number][] = [
  ['year', 365 * 86_400_000],
  ['month', 30 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

/** Such as "3 hours ago". `time` is ISO 8601 or milliseconds. */
export function ago(time: string | number, now = Date.now()): string {
  const elapsed = now - new Date(time).getTime();
  const unit = UNITS.find(([, length]) => elapsed >= length);
  if (!unit) return 'just now';
  return `${counted(Math.floor(elapsed / unit[1]), unit[0])} ago`;
}

/** Such as "950", "62k" or "1M". */
export function compact(count: number): string {
  if (count < 1000) return String(count);
  const [size, suffix] = count < 999_500 ? [count / 1000, 'k'] : [count / 1e6, 'M'];
  return `${size < 10 ? Number(size.toFixed(1)) : Math.round(size)}${suffix}`;
}

/** A whole number, such as "1,204". */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** Such as "1 turn" or "1,204 turns". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as "12 kB" or "3.4 MB". */
export function byteSize(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}

const LONGEST_TITLE = 44;

/** A session's title, cut so that what follows it on the line stays in sight. */
export function shortTitle(title: string): string {
  const characters = [...title];
  return characters.length > LONGEST_TITLE ? `${characters.slice(0, LONGEST_TITLE).join('').trimEnd()}…` : title;
}
