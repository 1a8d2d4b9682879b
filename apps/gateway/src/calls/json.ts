import { fromJsonString, type DescMessage, type Message } from '@bufbuild/protobuf';
import { invalid, messageOf } from '@montagu/core';

const LONGEST_COMPLAINT = 300;

/** An empty body is the empty request. */
export function requestIn(schema: DescMessage, json: string): Message {
  try {
    return fromJsonString(schema, json || '{}');
  } catch (error) {
    throw invalid(messageOf(error).slice(0, LONGEST_COMPLAINT));
  }
}
