import type { PanelTab } from '../panel/tab.js';

export const linkTabs: PanelTab[] = [];
