/** The text inside the first `<tag>`, to the end where it never closes. */
export function elementText(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  if (start < 0) return undefined;
  const end = text.indexOf(`</${tag}>`, start);
  return text.slice(start + tag.length + 2, end < 0 ? undefined : end);
}

/** Removes each `<tag>` with its content. One that opens a line and never closes was cut off, and goes too. */
export function withoutElements(text: string, ...tags: string[]): string {
  return tags.reduce((rest, tag) => {
    let kept = '';
    let read = 0;
    for (let start = rest.indexOf(`<${tag}>`); start >= 0; start = rest.indexOf(`<${tag}>`, read)) {
      const end = rest.indexOf(`</${tag}>`, start);
      if (end < 0) return kept + rest.slice(read, start === 0 || rest[start - 1] === '\n' ? start : undefined);
      kept += rest.slice(read, start);
      read = end + tag.length + 3;
    }
    return kept + rest.slice(read);
  }, text);
}
