const OPENING = /<baton-(record|handoff)(?:\s[^<>]{0,500})?>/g;
const MOST_UNCLOSED = 50;

/**
 * Removes Baton's own frames, so that a pasted wake-up prompt or an injected briefing is never the user's words.
 * A tag that is never closed stays: the user is writing about it.
 */
export function withoutBatonText(text: string): string {
  return withoutBlocks(text, OPENING, (name) => `</baton-${name}>`);
}

/** What Cursor and Copilot send in the user's name when a background task ends, or a button is pressed. */
const HOST_NOTICE =
  /^(?:<user_query>\s*)?(?:Briefly inform the user about the task result|Perform any necessary follow-up actions)|^\[Terminal [^\]\n]{1,100} notification: |^@agent (?:Try Again|Continue: |Enable: |Pause: )/;

/** What a person wrote of a message, in any format: neither Baton's text nor a host's notice. */
export function personsWords(message: string): string {
  const text = withoutBatonText(message).trim();
  const own = text.startsWith('<') ? withoutBlocks(text, /<(timestamp|system_notification)>/g) : text;
  if (HOST_NOTICE.test(own)) return '';
  return own.startsWith('<user_query>') ? own.replace(/<\/?user_query>/g, '').trim() : own;
}

/** Removes each span from a match of the global pattern `opening`, which captures a name, to that name's closing tag. */
export function withoutBlocks(text: string, opening: RegExp, closing = (name: string): string => `</${name}>`): string {
  if (!text.includes('<')) return text;
  // Each search for an absent tag reads to the end, so they are remembered and limited.
  const unclosed = new Set<string>();
  let kept = '';
  let from = 0;
  for (const match of text.matchAll(opening)) {
    const tag = closing(match[1] ?? '');
    if (match.index < from || unclosed.has(tag)) continue;
    const end = text.indexOf(tag, match.index);
    if (end < 0) {
      if (unclosed.add(tag).size > MOST_UNCLOSED) break;
      continue;
    }
    kept += text.slice(from, match.index);
    from = end + tag.length;
  }
  return from ? (kept + text.slice(from)).trim() : text;
}
