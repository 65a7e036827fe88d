import {
  applyDecorators,
  type DynamicModule,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
  type Type,
} from '@nestjs/common';
import { METHOD_METADATA, MODULE_METADATA } from '@nestjs/common/constants';
import type { RouteSpec } from '@toolwarden/contracts';

const ROUTE = 'toolwarden:route';

export const PROBES = new Set(['/healthz', '/readyz', '/metrics']);

/** The only way to add an HTTP route. Access, validation and the OpenAPI page all follow from `spec`. */
export function Route(spec: RouteSpec): MethodDecorator {
  return applyDecorators(
    RequestMapping({ method: RequestMethod[spec.method], path: spec.path }),
    HttpCode(spec.status ?? 200),
    SetMetadata(ROUTE, spec),
  );
}

export function routeOf(handler: object): RouteSpec {
  const spec = Reflect.getMetadata(ROUTE, handler) as RouteSpec | undefined;
  if (!spec) throw new Error(`the route ${(handler as Type).name} declares no caller; use @Route`);
  return spec;
}

/** Every route of a module and its imports. Throws if one of them declares no caller. */
export function declaredRoutes(root: Type | DynamicModule): RouteSpec[] {
  const module = 'module' in root ? root.module : root;
  const listed = <Entry>(key: string) => (Reflect.getMetadata(key, module) as Entry[] | undefined) ?? [];
  const own = listed<Type>(MODULE_METADATA.CONTROLLERS)
    .flatMap(({ prototype }) => Object.values(Object.getOwnPropertyDescriptors(prototype)))
    .map(({ value }): unknown => value)
    .filter((handler) => typeof handler === 'function')
    .filter((handler) => Reflect.hasMetadata(METHOD_METADATA, handler))
    .map(routeOf);
  return [...own, ...listed<Type | DynamicModule>(MODULE_METADATA.IMPORTS).flatMap(declaredRoutes)];
}
