import type { JSX, TargetedDragEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RubricItem } from '../../extension/core/rubric/rubric.js';
import {
  itemsIn,
  moveItem,
  newItem,
  SECTION_TITLES,
  SECTIONS,
  type Section,
} from '../../extension/core/rubric/sections.js';
import type { Warning } from '../../extension/core/rubric/warnings.js';
import type { Draft } from './draft.js';
import { ItemForm } from './item-form.js';
import { ItemView, WarningLine } from './item-view.js';
import { placeForKey, type Place } from './moves.js';
import { SectionHead } from './section-head.js';

interface BoardProps {
  session: string;
  draft: Draft;
  warnings: Warning[];
}

/** The four sections, and every way of changing their items. */
export function Board({ session, draft: { rubric, change }, warnings }: BoardProps): JSX.Element {
  const [editing, setEditing] = useState<string>();
  const [target, setTarget] = useState<Place>();
  const [said, say] = useState('');
  const dragged = useRef<string | undefined>(undefined);
  const toFocus = useRef<string | undefined>(undefined);
  const lastMoved = useRef<string | undefined>(undefined);
  const root = useRef<HTMLDivElement>(null);
  const ordered = SECTIONS.flatMap((section) => itemsIn(rubric, section));
  const largest = Math.max(1, ...ordered.map(({ tokens }) => tokens));
  const focus = (id?: string): void => root.current?.querySelector<HTMLElement>(`[data-item="${id}"]`)?.focus();

  // An item that changes section is drawn anew, and would lose the focus.
  useLayoutEffect(() => {
    focus(toFocus.current);
    toFocus.current = undefined;
  });
  // So would one that an undo takes back.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focus(lastMoved.current);
  }, [rubric]);

  function move(id: string, { section, before }: Place): void {
    change(moveItem(rubric, id, section, before));
    toFocus.current = lastMoved.current = id;
    say(`Moved to ${SECTION_TITLES[section]}.`);
  }
  function remove(item: RubricItem, field?: string): void {
    const at = ordered.indexOf(item);
    toFocus.current = (ordered[at + 1] ?? ordered[at - 1])?.id;
    change({ ...rubric, items: rubric.items.filter((each) => each !== item) }, field);
    say('Removed.');
  }
  function add(section: Section): void {
    const item = newItem(section, '', { id: crypto.randomUUID(), origin: 'user' });
    change({ ...rubric, items: [...rubric.items, item] }, item.id);
    setEditing(item.id);
  }
  function edit(next: RubricItem): void {
    change({ ...rubric, items: rubric.items.map((each) => (each.id === next.id ? next : each)) }, next.id);
  }
  function finish(item: RubricItem): void {
    setEditing(undefined);
    if (!item.text.trim()) return remove(item, item.id);
    toFocus.current = item.id;
    change(rubric);
  }
  function press(event: KeyboardEvent, item: RubricItem): void {
    if (event.target !== event.currentTarget) return;
    const place = placeForKey(event, rubric, item);
    const { key, altKey } = event;
    if (place) move(item.id, place);
    else if (!altKey && (key === 'ArrowUp' || key === 'ArrowDown'))
      focus(ordered[ordered.indexOf(item) + (key === 'ArrowUp' ? -1 : 1)]?.id);
    else if (key === 'Enter' || key === 'F2') setEditing(item.id);
    else if (key === 'Delete' || key === 'Backspace') remove(item);
    else return;
    event.preventDefault();
  }
  function dragOver(event: TargetedDragEvent<HTMLElement>, section: Section): void {
    if (!dragged.current) return;
    event.preventDefault();
    // The workbench takes a drag that reaches it for one of its own, and covers the page.
    event.stopPropagation();
    const isBelowPointer = (row: Element): boolean =>
      row.getBoundingClientRect().top + row.clientHeight / 2 > event.clientY;
    const before = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-item]')].find(isBelowPointer)?.dataset
      .item;
    if (target?.section !== section || target.before !== before) setTarget({ section, before });
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    if (dragged.current && target) move(dragged.current, target);
    endDrag();
  }
  function endDrag(): void {
    dragged.current = undefined;
    setTarget(undefined);
  }

  return (
    <div class="stack" ref={root}>
      {SECTIONS.map((section) => (
        <section
          key={section}
          class={`rubric-section ${section} ${target?.section === section ? 'targeted' : ''}`}
          aria-label={SECTION_TITLES[section]}
          onDragEnter={(event) => dragOver(event, section)}
          onDragOver={(event) => dragOver(event, section)}
          onDrop={drop}
        >
          <SectionHead section={section} items={itemsIn(rubric, section)} onAdd={() => add(section)} />
          {warnings.map(
            (each) => each.section === section && !each.item && <WarningLine key={each.kind} warning={each} />,
          )}
          <ul>
            {itemsIn(rubric, section).map((item) => (
              <li
                key={item.id}
                class={target?.before === item.id ? 'rubric-item preceded' : 'rubric-item'}
                data-item={item.id}
                tabIndex={0}
                aria-describedby="rubric-keys"
                draggable={editing !== item.id}
                onDragStart={(event) => {
                  dragged.current = item.id;
                  event.dataTransfer?.setData('application/x-baton-item', item.id);
                }}
                onDrag={(event) => event.stopPropagation()}
                onDragEnd={endDrag}
                onKeyDown={(event) => press(event, item)}
              >
                {editing === item.id ? (
                  <ItemForm
                    item={item}
                    onChange={edit}
                    onMove={(to) => move(item.id, { section: to })}
                    onDone={() => finish(item)}
                  />
                ) : (
                  <ItemView
                    session={session}
                    item={item}
                    largest={largest}
                    onEdit={() => setEditing(item.id)}
                    onRemove={() => remove(item)}
                  />
                )}
                {warnings.map((each) => each.item === item.id && <WarningLine key={each.kind} warning={each} />)}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p id="rubric-keys" class="faint small">
        Drag an item, or press <kbd>1</kbd>–<kbd>4</kbd> or <kbd>Alt</kbd>+<kbd>↑</kbd> <kbd>↓</kbd> to move it.{' '}
        <kbd>Enter</kbd> edits and <kbd>Delete</kbd> removes.
      </p>
      <p class="visually-hidden" role="status">
        {said}
      </p>
    </div>
  );
}
