import { Feature } from '../platform/feature.js';
import { Agendas } from './agendas.js';
import { Briefings } from './briefings.js';
import { Prompts } from './prompts.js';
import { Setbacks } from './setbacks.js';
import { StateController } from './state.controller.js';
import { Transcripts } from './transcripts.js';
import { Turn } from './turn.js';

@Feature({
  services: [Agendas, Briefings, Prompts, Setbacks, Transcripts, Turn],
  controllers: [StateController],
})
export class TurnModule {}
