import { Feature } from '../platform/feature.js';
import { OauthController } from './callback.controller.js';
import { Grants } from './grants.js';
import { SignIns } from './sign-ins.js';

@Feature({ services: [Grants, SignIns], controllers: [OauthController] })
export class OauthModule {}
