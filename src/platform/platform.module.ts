import { Module, type DynamicModule, type Provider } from '@nestjs/common';
import { Cipher } from './crypto/cipher.js';
import { openKeyedDatabase } from './crypto/keyed-database.js';
import { Database } from './database/database.js';
import { LiveBus } from './live/live-bus.js';
import { Mailer } from './mail/mailer.js';
import { OutboundClient } from './outbound/outbound-client.js';
import { Settings } from './settings.js';
import { Temporal } from './temporal/temporal.js';

@Module({})
export class PlatformModule {
  static with(settings: Settings): DynamicModule {
    const services: Provider[] = [
      { provide: Settings, useValue: settings },
      { provide: Database, useFactory: openKeyedDatabase, inject: [Settings, Cipher] },
      { provide: Temporal, useFactory: () => Temporal.connect() },
      Cipher,
      LiveBus,
      Mailer,
      OutboundClient,
    ];
    return { module: PlatformModule, global: true, providers: services, exports: services };
  }
}
