/** Moves focus among a container's items with the arrow keys, Home and End. Returns the item that got it. */
export function moveFocus(event: KeyboardEvent, selector: string, axis: 'x' | 'y'): HTMLElement | undefined {
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(selector)];
  const at = items.findIndex((item) => item === event.target);
  const last = items.length - 1;
  const moves: Record<string, number> =
    axis === 'x'
      ? { ArrowLeft: at ? at - 1 : last, ArrowRight: at === last ? 0 : at + 1 }
      : { ArrowUp: at - 1, ArrowDown: at + 1, PageUp: Math.max(0, at - 10), PageDown: Math.min(last, at + 10) };
  const next = at < 0 ? undefined : items[{ ...moves, Home: 0, End: last }[event.key] ?? -1];
  if (next) event.preventDefault();
  next?.focus();
  return next;
}
