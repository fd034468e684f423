import { applyDecorators, Global, Module, type Provider, type Type } from '@nestjs/common';

/**
 * A Nest module whose services can be injected anywhere. Which feature may use which is decided by the
 * layer rules in `.dependency-cruiser.js`, so modules need no import lists that repeat them.
 */
export function Feature(parts: { services: Provider[]; controllers?: Type[] }): ClassDecorator {
  return applyDecorators(
    Global(),
    Module({ providers: parts.services, exports: parts.services, controllers: parts.controllers }),
  );
}
