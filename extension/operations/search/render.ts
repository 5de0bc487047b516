import type { Hit } from '../../core/search/find.js';
import { frameRecord } from '../../core/text/frame.js';
import type { Style } from '../operation.js';

export interface SearchResult {
  query: string;
  /** Best first. */
  hits: Hit[];
  correctedQuery: string | null;
  notes: string[];
}

const KIND_LABELS = { prose: null, failure: 'failed', command: 'ran', edit: 'edited' };

export function renderHits({ hits, notes }: SearchResult, style: Style): string {
  const [first] = hits;
  if (!first) return ['No hits.', ...notes].join('\n');
  const elsewhere = first.project ? ` --dir ${JSON.stringify(first.project)}` : '';
  return [
    ...notes,
    frameRecord(hits.map((hit) => `${heading(hit, style)}\n  ${highlighted(hit, style)}`).join('\n\n')),
    style.faint(`Read more: baton show ${first.session} --turn ${first.turn}${elsewhere}`),
  ].join('\n');
}

function heading({ session, turn, role, kind, timestamp, updatedAt, title, project }: Hit, style: Style): string {
  const day = (timestamp ?? updatedAt).slice(0, 10);
  const details = [role, KIND_LABELS[kind], day, title?.replace(/[\s\p{Cc}]+/gu, ' '), project].filter(Boolean);
  return `${style.strong(`${session} turn ${turn}`)} ${style.faint(`· ${details.join(' · ')}`)}`;
}

function highlighted({ snippet, highlights }: Hit, style: Style): string {
  return highlights.reduceRight(
    (text, [start, end]) => text.slice(0, start) + style.match(text.slice(start, end)) + text.slice(end),
    snippet,
  );
}
