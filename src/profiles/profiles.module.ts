import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { CustomerWords } from '../tools/builtin/customer-words.js';
import { getCustomerProfileTool, updateCustomerProfileTool } from './profile.tools.js';
import { ProfilesController } from './profiles.controller.js';
import { Profiles } from './profiles.js';

@Feature({ services: [Profiles], controllers: [ProfilesController] })
export class ProfilesModule {
  constructor(builtins: BuiltinTools, profiles: Profiles, words: CustomerWords) {
    builtins.register(getCustomerProfileTool);
    builtins.register(updateCustomerProfileTool(profiles, words));
  }
}
