import type { PanelTab } from '../panel/tab.js';

export const whyTabs: PanelTab[] = [];
