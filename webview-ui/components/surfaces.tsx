import type { ComponentChildren, JSX } from 'preact';
import { Icon, type Tone } from './controls.js';

export function Badge({ children, tone }: { children: ComponentChildren; tone?: Tone }): JSX.Element {
  return <span class={tone ? `badge outlined tone-${tone}` : 'badge'}>{children}</span>;
}

interface CardProps {
  title?: ComponentChildren;
  icon?: string;
  tone?: Tone;
  /** Icon buttons at the top right. */
  actions?: ComponentChildren;
  /** Faint text at the foot, such as a citation. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

export function Card({ title, icon, tone, actions, footer, children }: CardProps): JSX.Element {
  return (
    <article class="card">
      {(title || actions) && (
        <div class="card-head">
          {icon && <Icon name={icon} tone={tone} />}
          <div class="card-title">{title}</div>
          {actions && <div class="card-actions">{actions}</div>}
        </div>
      )}
      {children}
      {footer && <div class="row faint small">{footer}</div>}
    </article>
  );
}

interface EmptyStateProps {
  icon: string;
  title: string;
  /** What to do next. */
  children: ComponentChildren;
  actions?: ComponentChildren;
}

export function EmptyState({ icon, title, children, actions }: EmptyStateProps): JSX.Element {
  return (
    <div class="empty-state">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p class="faint">{children}</p>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

const NOTICE_ICONS: Record<Tone, string> = { good: 'pass', warning: 'warning', bad: 'error', info: 'info' };

export function Notice({ tone = 'info', children }: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice" role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon name={NOTICE_ICONS[tone]} tone={tone} />
      <div>{children}</div>
    </div>
  );
}

/** The workbench's thin moving line. It appears only when the wait is long enough to notice. */
export function ProgressLine({ active }: { active: boolean }): JSX.Element {
  return <div class="progress-line">{active && <div role="progressbar" aria-label="Loading" />}</div>;
}
