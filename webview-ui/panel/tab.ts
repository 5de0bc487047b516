import type { ComponentType } from 'preact';
import type { Route } from '../../extension/editor/pages/messages.js';

export interface TabProps {
  params: NonNullable<Route['params']>;
  navigate: (route: Route) => void;
}

export interface PanelTab {
  id: string;
  title: string;
  /** A codicon's name. */
  icon: string;
  View: ComponentType<TabProps>;
  /** Listed only while it is open: it needs parameters, or is seldom wanted. */
  transient?: boolean;
}
