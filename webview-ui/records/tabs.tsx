import type { PanelTab } from '../panel/tab.js';

export const recordTabs: PanelTab[] = [];
