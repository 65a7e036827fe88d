import type { INestApplication, Type } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { declaredRoutes } from '@toolwarden/service';
import { describeApi } from './api-description';

export function serveApiPage(app: INestApplication, module: Type): void {
  SwaggerModule.setup('/api/docs', app, describeApi(declaredRoutes(module)) as OpenAPIObject, {
    jsonDocumentUrl: '/api/openapi.json',
    raw: ['json'],
    customSiteTitle: 'Toolwarden API',
    // The page would otherwise send its address to an outside validator.
    swaggerOptions: { validatorUrl: null },
  });
}
