import { CustomerData } from '../customers/customer-data.js';
import { Feature } from '../platform/feature.js';
import { Mailer } from '../platform/mail/mailer.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { CustomerWords } from '../tools/builtin/customer-words.js';
import { CallbacksController } from './callbacks.controller.js';
import { Callbacks } from './callbacks.js';
import { requestCallbackTool } from './request-callback.tool.js';

@Feature({ services: [Callbacks], controllers: [CallbacksController] })
export class CallbacksModule {
  constructor(
    builtins: BuiltinTools,
    data: CustomerData,
    callbacks: Callbacks,
    mailer: Mailer,
    words: CustomerWords,
  ) {
    builtins.register(requestCallbackTool(callbacks, mailer, words));
    data.addSection('callbacks', (sql, _project, customer) => callbacks.of(sql, customer.id));
  }
}
