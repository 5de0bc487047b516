import './records.css';
import type { PanelTab } from '../panel/tab.js';
import { Checkpoints } from './checkpoints.js';
import { Memory } from './memory.js';
import { Mined } from './mined.js';
import { Resume } from './resume.js';
import { RuledOut } from './ruled-out.js';

export const recordTabs: PanelTab[] = [
  { id: 'checkpoints', title: 'Checkpoints', icon: 'git-commit', View: Checkpoints },
  { id: 'ruled-out', title: 'Ruled Out', icon: 'circle-slash', View: RuledOut },
  { id: 'memory', title: 'Memory', icon: 'bookmark', View: Memory },
  { id: 'mined', title: 'Mined', icon: 'quote', View: Mined },
  { id: 'resume', title: 'Resume', icon: 'debug-continue', View: Resume, transient: true },
];
