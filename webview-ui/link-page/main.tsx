import './no-eval.js';
import '@vscode/codicons/dist/codicon.css';
import '../components/tokens.css';
import '../components/controls.css';
import '../components/surfaces.css';
import './theme.css';
import './page.css';
import { render } from 'preact';
import { App } from './app.js';
import { Desk } from './desk.js';
import { registerTools } from './tools.js';

const root = document.body.appendChild(document.createElement('div'));
const desk: Desk = new Desk(() => render(<App desk={desk} />, root));

// Pasting a link that differs only after the # loads no new page.
window.addEventListener('popstate', () => void desk.followAddress());
window.addEventListener('storage', () => desk.redraw());
window.addEventListener('beforeunload', (event) => desk.unsaved && event.preventDefault());
void desk.followAddress();
void registerTools(desk);
