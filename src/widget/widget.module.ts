import { Feature } from '../platform/feature.js';
import { BrowserTokens } from './browser-tokens.js';
import { Origins } from './origins.js';
import { WidgetController } from './widget.controller.js';

@Feature({ services: [BrowserTokens, Origins], controllers: [WidgetController] })
export class WidgetModule {}
