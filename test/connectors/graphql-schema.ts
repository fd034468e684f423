import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../support/api.js';
import type { MockReply } from '../support/mock-endpoint.js';
import type { VendorRequest } from './fixture.js';

/** Runs the request on the schema with the mock's answer as its data: a faithful answer comes out unchanged. */
export async function graphqlComplaints(text: string, { json }: VendorRequest, reply: MockReply) {
  const { buildSchema, execute, NoDeprecatedCustomRule, parse, specifiedRules, validate } =
    await import('graphql');
  const schema = buildSchema(text);
  const document = parse(json.query);
  const invalid = validate(schema, document, [...specifiedRules, NoDeprecatedCustomRule]);
  if (invalid.length > 0) return invalid.map(String);

  const answer = (reply as Json).json.data;
  const { data, errors } = await execute({
    schema,
    document,
    variableValues: json.variables,
    rootValue: answer,
  });
  if (errors) return errors.map(String);
  const [got, given] = [data, answer].map((each) => JSON.parse(JSON.stringify(each)));
  return isDeepStrictEqual(got, given) ? [] : [`The answer is not what this selects: ${json.query}`];
}
