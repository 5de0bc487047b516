import { Refusal } from '../refusal.js';
import { idSchema, secretSchema } from './wire.js';

export interface Address {
  /** Without a closing slash. */
  server: string;
  id: string;
  key: string;
}

export const isWebAddress = (text: string): boolean => /^https?:\/\//i.test(text.trim());

/** The key goes in the fragment, which a browser never sends. */
export const linkUrl = ({ server, id, key }: Address): string => `${server}/h/${id}#k=${key}`;

function webUrl(text: string): URL | null {
  const url = isWebAddress(text) && URL.canParse(text) ? new URL(text) : null;
  return url && !url.username && !url.password ? url : null;
}

export function serverFrom(text: string): string {
  const url = webUrl(text);
  if (url?.pathname === '/' && !url.search && !url.hash) return url.origin;
  throw new Refusal('invalid_server', 'Name the server by its address alone, such as https://links.example.com.');
}

/** Its refusals never repeat the text, which may hold a key. */
export function parseLink(text: string): Address {
  const url = webUrl(text);
  const id = idSchema.safeParse(/^\/h\/([^/]+)\/?$/.exec(url?.pathname ?? '')?.[1]).data;
  if (!url || !id) throw new Refusal('invalid_link', 'That is not a Baton link. A link ends in /h/<id>#k=<key>.');
  const key = new URLSearchParams(url.hash.slice(1)).get('k');
  if (!key) throw new Refusal('missing_key', 'The link has lost its key, the part from #k= on. Copy the whole link.');
  if (!secretSchema.safeParse(key).success) {
    throw new Refusal('wrong_key', 'The key after #k= is cut short or changed. Copy the whole link again.');
  }
  return { server: url.origin, id, key };
}
