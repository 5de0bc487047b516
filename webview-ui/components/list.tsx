import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './controls.js';
import { moveFocus } from './roving.js';

const ROWS = '[role=option]';

interface ListProps {
  label: string;
  /** `ListRow`s, or `ListGroup`s of them. */
  children: ComponentChildren;
  /** Called on Escape, and on the up arrow in the first row. */
  onLeave?: () => void;
}

/** One tab stop; the arrow keys move within it. */
export function List({ label, children, onLeave }: ListProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const placeTabStop = (): void => {
    const rows = [...(list.current?.querySelectorAll<HTMLElement>(ROWS) ?? [])];
    const stop = rows.find((row) => row === document.activeElement) ?? rows.find((row) => row.tabIndex === 0);
    for (const row of rows) row.tabIndex = row === (stop ?? rows[0]) ? 0 : -1;
  };
  useLayoutEffect(placeTabStop);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (moveFocus(event, ROWS, 'y')) return;
    if (event.key === 'ArrowUp' || event.key === 'Escape') onLeave?.();
    else if (event.key === 'Enter' || event.key === ' ') (event.target as HTMLElement).click();
    else return;
    event.preventDefault();
  };
  return (
    <div class="list" role="listbox" aria-label={label} ref={list} onKeyDown={onKeyDown} onFocusIn={placeTabStop}>
      {children}
    </div>
  );
}

export function ListGroup({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div role="group" aria-label={detail ? `${title}, ${detail}` : title}>
      <div class="list-heading" aria-hidden="true" title={title}>
        <span class="ellipsis">{title}</span>
        <span class="faint small">{detail}</span>
      </div>
      {children}
    </div>
  );
}

interface ListRowProps {
  icon?: string;
  children: ComponentChildren;
  /** A second, faint line. */
  detail?: ComponentChildren;
  tooltip?: string;
  selected?: boolean;
  onOpen: () => void;
  /** Context keys for the `webview/context` menu. Its command gets them as its argument. */
  menu?: Record<string, string>;
}

export function ListRow({
  icon,
  children,
  detail,
  tooltip,
  selected = false,
  onOpen,
  menu,
}: ListRowProps): JSX.Element {
  return (
    <div
      class="list-row"
      role="option"
      aria-selected={selected}
      title={tooltip}
      data-vscode-context={menu && JSON.stringify({ ...menu, preventDefaultContextMenuItems: true })}
      onClick={onOpen}
    >
      {icon && <Icon name={icon} />}
      <div class="list-text">
        {children}
        {detail && <div class="faint small ellipsis">{detail}</div>}
      </div>
    </div>
  );
}

/** For the input above a page's list: the down arrow goes to its first row, and Enter opens that row. */
export function enterList(event: KeyboardEvent): void {
  const first = document.querySelector<HTMLElement>(ROWS);
  if (event.isComposing || !first) return;
  if (event.key === 'ArrowDown') first.focus();
  else if (event.key === 'Enter') first.click();
  else return;
  event.preventDefault();
}
