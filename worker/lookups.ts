// The routes that take no start.

import { PRECOMPUTED } from '../data/index.ts';
import apiDescription from '../dist/openapi.json';
import { LISTING_PARAMETERS, listPatterns } from '../engine/answers/listing.ts';
import { type ParameterName, type Parameters, parseParameters } from '../engine/answers/parameters.ts';
import { MEDIA_TYPES } from '../engine/answers/query.ts';
import { PanalError } from '../engine/errors.ts';
import { quoted } from '../engine/prose.ts';
import { type AppContext, limitsOf, serviceUrl } from './environment.ts';
import { parametersIn } from './request.ts';
import { json, text } from './respond.ts';

function parse(c: AppContext, allowed: readonly ParameterName[]): Parameters {
  const [name, format = 'json'] = (c.req.param('name') ?? '').split('.');
  if (format.toLowerCase() !== 'json') {
    throw new PanalError('unknown-format', `/v1/${name} comes as json, not ${quoted(format)}. Leave out the suffix.`);
  }
  return parseParameters(parametersIn(c.req.url), allowed);
}

export function patterns(c: AppContext): Response | Promise<Response> {
  return json(c, { patterns: listPatterns(PRECOMPUTED, parse(c, LISTING_PARAMETERS)) });
}

export function limits(c: AppContext): Response | Promise<Response> {
  parse(c, ['v']);
  return json(c, limitsOf(c.env));
}

export function openApi(c: AppContext): Response | Promise<Response> {
  const servers = JSON.stringify([{ url: serviceUrl(c) }]);
  return text(c, `${apiDescription.text.slice(0, -1)},"servers":${servers}}\n`, { 'Content-Type': MEDIA_TYPES.json });
}
