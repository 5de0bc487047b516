import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  LONGEST_ANCHOR,
  LONGEST_FIELD,
  MOST_ANCHORS,
  SECTION_TITLES,
  type Section,
} from '../../extension/core/rubric/sections.js';
import type { RubricItem } from '../../extension/core/rubric/rubric.js';
import { Button, Field, Input, Select, TextArea } from '../components/controls.js';

interface ItemFormProps {
  item: RubricItem;
  onChange: (item: RubricItem) => void;
  onMove: (section: Section) => void;
  onDone: () => void;
}

const anchorsIn = (list: string): string[] =>
  [...new Set(list.split(',').map((anchor) => anchor.trim().slice(0, LONGEST_ANCHOR)))]
    .filter(Boolean)
    .slice(0, MOST_ANCHORS);

/** Each keystroke changes the draft, so that the preview follows. */
export function ItemForm({ item, onChange, onMove, onDone }: ItemFormProps): JSX.Element {
  const [anchors, setAnchors] = useState(item.anchors.join(', '));
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.querySelector('textarea')?.focus(), []);
  const setter = (name: 'text' | 'note' | 'outcome' | 'pointer') => (value: string) =>
    onChange({ ...item, origin: 'user', [name]: value.slice(0, LONGEST_FIELD) });
  const line = (label: string, value: string, change: (value: string) => void): JSX.Element => (
    <Field label={label}>
      <Input label={label} value={value} onChange={change} />
    </Field>
  );

  function press(event: KeyboardEvent): void {
    const submits = event.key === 'Enter' && (event.target as Element).matches('input, textarea');
    if (event.isComposing || !(submits || event.key === 'Escape')) return;
    event.preventDefault();
    onDone();
  }

  return (
    <div class="item-form" ref={root} onKeyDown={press}>
      <TextArea
        label="Item"
        rows={2}
        placeholder="Name one thread, anchor or kind of noise"
        value={item.text}
        onChange={setter('text')}
      />
      {(item.section === 'keep' || item.section === 'uncertain') &&
        line('Anchors, parted by commas', anchors, (list) => {
          setAnchors(list);
          onChange({ ...item, origin: 'user', anchors: anchorsIn(list) });
        })}
      {item.section === 'compress' && line('The one line that remains', item.outcome, setter('outcome'))}
      {item.section === 'compress' && line('File to point to', item.pointer, setter('pointer'))}
      {item.turns && line('Remark', item.note, setter('note'))}
      <div class="row">
        <Button onClick={onDone}>Done</Button>
        <Select
          label="Section"
          value={item.section}
          options={SECTION_TITLES}
          onChange={(to) => onMove(to as Section)}
        />
      </div>
    </div>
  );
}
