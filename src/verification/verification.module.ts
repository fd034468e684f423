import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { Codes } from './codes.js';
import { EmailProof } from './email-proof.js';
import { VerifyCustomer } from './verify-customer.tool.js';

@Feature({ services: [Codes, EmailProof, VerifyCustomer] })
export class VerificationModule {
  constructor(builtins: BuiltinTools, verify: VerifyCustomer) {
    builtins.register(verify.tool());
  }
}
