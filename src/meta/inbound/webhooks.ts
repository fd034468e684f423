import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { hashKey } from '../../access/api-keys.js';
import { CHANNELS } from '../../channels/channel.resource.js';
import { isMetaChannel, type MetaChannel } from '../../channels/meta-channel.js';
import { Configuration } from '../../configuration/configuration.js';
import type { ProjectConfig } from '../../configuration/project-config.js';
import { Database } from '../../platform/database/database.js';
import { Problem } from '../../platform/http/problem.js';
import { parseOrRefuse } from '../../platform/http/validation.js';
import { log } from '../../platform/log.js';
import { Settings } from '../../platform/settings.js';
import { messengerUpdates } from './messenger-updates.js';
import { UpdateQueue, type Routed } from './update-queue.js';
import { whatsappUpdates } from './whatsapp-updates.js';

export const INBOUND_PATH = '/v1/inbound';

/** The slugs in a webhook's URL. */
export interface Inbound {
  project: string;
  channel: string;
}

const TYPES = { whatsapp_business_account: 'whatsapp', page: 'facebook', instagram: 'instagram' } as const;
const envelopeSchema = z.looseObject({ object: z.enum(['whatsapp_business_account', 'page', 'instagram']) });

const matches = (given: string, secret: string): boolean => timingSafeEqual(hashKey(given), hashKey(secret));

/** Proves that a webhook is Meta's, and stores what it holds. */
@Injectable()
export class MetaWebhooks {
  constructor(
    private readonly settings: Settings,
    private readonly http: HttpAdapterHost,
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly queue: UpdateQueue,
  ) {}

  urlOf(project: ProjectConfig, slug: string): string {
    const origin =
      this.settings.env.PUBLIC_URL ?? this.http.httpAdapter.getInstance<FastifyInstance>().listeningOrigin;
    return `${origin.replace(/\/$/, '')}${INBOUND_PATH}/${project.slug}/${slug}`;
  }

  async checkToken(inbound: Inbound, token: string): Promise<void> {
    const { verify_token } = (await this.find(inbound)).channel;
    if (!verify_token || !matches(token, verify_token))
      throw Problem.forbidden("hub.verify_token is not this channel's verify_token.");
  }

  async receive(inbound: Inbound, body: Buffer, signature: string): Promise<void> {
    const { project, channel } = await this.find(inbound);
    const { app_secret } = channel;
    if (
      !app_secret ||
      !matches(signature, `sha256=${createHmac('sha256', app_secret).update(body).digest('hex')}`)
    )
      throw new Problem(
        401,
        'invalid_signature',
        "X-Hub-Signature-256 does not match the body and this channel's app_secret.",
      );

    const envelope = parseOrRefuse(envelopeSchema, parseJson(body));
    const type = TYPES[envelope.object];
    const updates = parseOrRefuse(type === 'whatsapp' ? whatsappUpdates : messengerUpdates, envelope);
    const routes = routesOf(project, type, app_secret);
    const routed = updates.flatMap((update): Routed[] => {
      const route = routes.get(update.accountId);
      return route && (update.address.userId ?? update.address.phone) ? [{ route, update }] : [];
    });
    if (routed.length < updates.length)
      log.warn(
        { ...inbound, count: updates.length - routed.length },
        'left out updates that name no customer or no account_id of a channel',
      );
    await this.queue.add(project, routed);
  }

  private async find(inbound: Inbound): Promise<{ project: ProjectConfig; channel: MetaChannel }> {
    const row = await this.db.first<{ id: string; config_version: number }>`
      SELECT id, config_version FROM projects WHERE slug = ${inbound.project}`;
    const project = row && (await this.configuration.at(this.db, row.id, row.config_version));
    const channel = project?.get(CHANNELS, inbound.channel);
    if (!project || !isMetaChannel(channel)) throw Problem.notFound('channel');
    return { project, channel };
  }
}

/** A Meta app has one URL for all its accounts, so a webhook may be for any channel with the same secret. */
function routesOf(
  project: ProjectConfig,
  type: MetaChannel['type'],
  appSecret: string,
): Map<string, Routed['route']> {
  const routes = new Map<string, Routed['route']>();
  for (const [slug, channel] of project.all(CHANNELS)) {
    if (channel.type !== type || channel.app_secret !== appSecret) continue;
    const { account_id, agent, quiet_seconds } = channel;
    routes.set(account_id, { slug, type, account_id, agent, quiet_seconds });
  }
  return routes;
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw Problem.invalid({ field: 'body', message: 'is not valid JSON' });
  }
}
