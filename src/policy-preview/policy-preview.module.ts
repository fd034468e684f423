import { Feature } from '../platform/feature.js';
import { PolicyPreviewController } from './policy-preview.controller.js';
import { PolicyPreviews } from './policy-previews.js';

@Feature({ services: [PolicyPreviews], controllers: [PolicyPreviewController] })
export class PolicyPreviewModule {}
