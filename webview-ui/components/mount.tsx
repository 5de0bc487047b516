import '@vscode/codicons/dist/codicon.css';
import './tokens.css';
import './controls.css';
import './surfaces.css';
import { render, type ComponentChild } from 'preact';
import { announceReady, listen } from './host.js';

/** Starts a page, once the extension has said which workspace it is in. */
export function mount(page: ComponentChild): void {
  const stop = listen(() => {
    stop();
    render(page, document.body.appendChild(document.createElement('div')));
  });
  announceReady();
}
