import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { id } from './id.js';
import { ja } from './ja.js';
import { ko } from './ko.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { vi } from './vi.js';
import { zh } from './zh.js';

/** All are applied at once: chats mix languages, often within a sentence. */
export const LANGUAGES = [de, en, es, fr, id, ja, ko, pt, ru, vi, zh];
