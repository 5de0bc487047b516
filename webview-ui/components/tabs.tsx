import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './controls.js';
import { moveFocus } from './roving.js';

interface TabsProps {
  label: string;
  tabs: { id: string; title: string; icon?: string }[];
  selected: string;
  onSelect: (id: string) => void;
  /** The selected tab's content. */
  children: ComponentChildren;
}

export function Tabs({ label, tabs, selected, onSelect, children }: TabsProps): JSX.Element {
  const prefix = useId();
  return (
    <>
      <div
        class="tabs"
        role="tablist"
        aria-label={label}
        onKeyDown={(event) => moveFocus(event, 'button', 'x')?.click()}
      >
        {tabs.map(({ id, title, icon }) => (
          <button
            key={id}
            id={`${prefix}-${id}`}
            type="button"
            role="tab"
            aria-selected={id === selected}
            tabIndex={id === selected ? 0 : -1}
            onClick={() => onSelect(id)}
          >
            {icon && <Icon name={icon} />}
            {title}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={`${prefix}-${selected}`}>
        {children}
      </div>
    </>
  );
}
