// Imported first: zod would otherwise try to compile its parsers, which the page's policy forbids.
import * as z from 'zod';

z.config({ jitless: true });
