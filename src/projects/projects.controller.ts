import { Body, Controller, Get, Patch, Post } from '@nestjs/common';
import { z } from 'zod';
import { Allow, RootOnly, Who, type Caller } from '../access/caller.js';
import { PROJECT_SETTINGS, projectSettingsSchema, SETTINGS_SLUG } from '../configuration/project-settings.js';
import { Returns, slugSchema } from '../platform/http/validation.js';
import {
  createdProjectSchema,
  newProjectSchema,
  Projects,
  type CreatedProject,
  type NewProject,
} from './projects.js';
import { objectSchema } from './resource.controller.js';
import { Resources } from './resources.js';

const projectSchema = z.object({ id: z.uuid(), slug: slugSchema, ...projectSettingsSchema.shape });
const SETTINGS = { kind: PROJECT_SETTINGS, slug: SETTINGS_SLUG };

@Controller('v1')
export class ProjectsController {
  constructor(
    private readonly projects: Projects,
    private readonly resources: Resources,
  ) {}

  @Post('projects')
  @RootOnly()
  @Returns(createdProjectSchema, 201)
  create(@Body({ schema: newProjectSchema }) body: NewProject): Promise<CreatedProject> {
    return this.projects.create(body);
  }

  @Get('project')
  @Allow('manager', 'support')
  @Returns(projectSchema)
  get(@Who() { project }: Caller): object {
    return { ...this.resources.get(project, SETTINGS), id: project.id, slug: project.slug };
  }

  @Patch('project')
  @Allow('manager')
  @Returns(projectSchema)
  async patch(@Who() caller: Caller, @Body({ schema: objectSchema }) body: object): Promise<object> {
    const { id, slug } = caller.project;
    return { ...(await this.resources.patch(caller, SETTINGS, body)), id, slug };
  }
}
