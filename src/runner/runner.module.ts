import { Configuration } from '../configuration/configuration.js';
import { PROJECT_SETTINGS } from '../configuration/project-settings.js';
import { Feature } from '../platform/feature.js';
import { Admission } from './admission.js';
import { Calls } from './calls.js';
import { Clearance } from './clearance.js';
import { wakeWaitingCalls } from './policy-changes.js';
import { ReadSpeeds } from './read-speeds.js';
import { Reads } from './reads.js';
import { Runner } from './runner.js';
import { WriteSender } from './write-sender.js';

@Feature({ services: [Admission, Calls, Clearance, Reads, ReadSpeeds, Runner, WriteSender] })
export class RunnerModule {
  constructor(configuration: Configuration) {
    configuration.onChange(PROJECT_SETTINGS, wakeWaitingCalls);
  }
}
