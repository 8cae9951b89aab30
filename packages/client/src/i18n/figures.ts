import figuresJson from '../../../../content/messages/en/figures.json' with { type: 'json' };
import { catalog } from './catalog.ts';

export const FIGURES = catalog(figuresJson);
