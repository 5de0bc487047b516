import type { PanelTab } from '../panel/tab.js';
import { LinksView } from './links-view.js';
import { ShareView } from './share-view.js';

export const linkTabs: PanelTab[] = [
  { id: 'links', title: 'Links', icon: 'link', View: LinksView },
  { id: 'share', title: 'Share', icon: 'export', View: ShareView, transient: true },
];
