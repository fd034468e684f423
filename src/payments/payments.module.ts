import { Configuration } from '../configuration/configuration.js';
import { PROJECT_SETTINGS } from '../configuration/project-settings.js';
import { CustomerData } from '../customers/customer-data.js';
import { Feature } from '../platform/feature.js';
import { Problem } from '../platform/http/problem.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { PaymentLinks } from './payment-links.js';
import { paymentView } from './payment.entity.js';
import { PaymentsController } from './payments.controller.js';
import { Payments, takesPayments } from './payments.js';
import { StripeEvents } from './stripe-events.js';

@Feature({ services: [Payments, PaymentLinks, StripeEvents], controllers: [PaymentsController] })
export class PaymentsModule {
  constructor(
    configuration: Configuration,
    builtins: BuiltinTools,
    data: CustomerData,
    payments: Payments,
    links: PaymentLinks,
  ) {
    builtins.register(links.tool);
    data.addSection('payments', async (sql, _project, { id }) =>
      (await payments.of(sql, [id])).map(paymentView),
    );
    data.onErase((tx, project, ids) => payments.cancelAll(tx, project, ids));
    configuration.onChange(PROJECT_SETTINGS, ({ config, value, previous }) => {
      const named = value?.payments?.connection;
      if (named && named !== previous?.payments?.connection && !takesPayments(config))
        throw Problem.invalid({
          field: 'payments.connection',
          message: 'must name a Stripe connection with a webhook_secret',
        });
    });
  }
}
