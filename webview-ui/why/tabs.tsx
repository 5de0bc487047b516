import type { PanelTab } from '../panel/tab.js';
import { Timeline } from './timeline.js';

export const whyTabs: PanelTab[] = [{ id: 'why', title: 'Why', icon: 'history', View: Timeline, transient: true }];
