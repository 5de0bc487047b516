import './markdown.css';
import DOMPurify from 'dompurify';
import { Marked } from 'marked';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

function escaped(text: string): string {
  const holder = document.createElement('span');
  holder.textContent = text;
  return holder.innerHTML;
}

const marked = new Marked({
  breaks: true,
  renderer: {
    // People paste markup into chats to talk about it, so it is shown as written.
    html: ({ text, block }) => (block ? `<p class="markup">${escaped(text.trim())}</p>` : escaped(text)),
    text: (token) => ('escaped' in token && token.escaped ? escaped(token.text) : false),
    image: ({ text }) => `<em>[${escaped(text ? `image: ${text}` : 'image')}]</em>`,
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
    // A quoted heading is not part of the page's outline.
    heading({ tokens }) {
      return `<p class="heading">${this.parser.parseInline(tokens)}</p>`;
    },
  },
});

const SAFE = {
  ALLOWED_TAGS: 'p br hr em strong del code pre blockquote ul ol li a table thead tbody tr th td'.split(' '),
  ALLOWED_ATTR: ['href', 'class', 'start', 'align'],
  ADD_URI_SAFE_ATTR: ['start', 'align'],
  ALLOWED_URI_REGEXP: /^https?:\/\//i,
  RETURN_DOM_FRAGMENT: true as const,
};

/** Untrusted Markdown. No script runs, no image loads, and only web links are links. */
export function Markdown({ text }: { text: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const content = DOMPurify.sanitize(marked.parse(text, { async: false }), SAFE);
    if (!content) return;
    for (const link of content.querySelectorAll('a')) link.title = link.getAttribute('href') ?? '';
    holder.current?.replaceChildren(content);
  }, [text]);
  return <div class="markdown" ref={holder} />;
}
