import { createParamDecorator } from '@nestjs/common';
import { bodyOf, requestOf } from '@toolwarden/service';
import { runAside, sizeOfYaml } from '../documents/side-thread';

/** A whole policy, as JSON or, with a YAML content type, as the file itself. */
export const PolicyBody = createParamDecorator((_data: unknown, context) => {
  const request = requestOf(context);
  const bytes = bodyOf(request);
  const isYaml = !!request.headers['content-type']?.includes('yaml');
  return runAside('policy', { bytes, isYaml }, isYaml ? sizeOfYaml(bytes) : bytes.length);
});
