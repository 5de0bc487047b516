// npm runs this for `npm pack` and for an install from git. A global install from git has no dependencies in place yet.
import { ensureInstalled, node } from './steps.mjs';

ensureInstalled();
node('scripts/build.mjs');
