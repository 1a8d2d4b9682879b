import { create, fromBinary, toBinary, type DescMessage, type DescMethod, type Message } from '@bufbuild/protobuf';
import { AnalysisService, GenerationService, VocabularyService, type GenerateRequest } from '@montagu/contracts';
import { MontaguError } from '@montagu/core';
import { builtInVocabulary, LineReader } from '@montagu/foods';
import { checkOf } from '@montagu/platform/rules';
import { errorResponse, singleOf } from '@montagu/rpc/batch-methods';
import { callerOf, clientOf } from '@montagu/rpc/callers';
import type { Connection } from '../session/connection.js';

type Request = Message & { collection?: string; recipeId?: string; requests?: Request[] };
type Answer = (request: never, reader: LineReader) => object;

/** The services' own functions for the questions that need nothing stored, unless they name a collection or a recipe. */
const ANSWERS = new Map<DescMethod, () => Promise<Answer>>([
  [VocabularyService.method.parse, async () => (await import('@montagu/ingestion/parse')).parsedLine],
  [AnalysisService.method.analyze, async () => (await import('@montagu/similarity/analyze')).analyzedRecipe],
]);

let reader: LineReader | undefined;

/** A message as it would arrive over a connection. */
const asReceived = (schema: DescMessage, message: object): Message =>
  fromBinary(schema, toBinary(schema, create(schema, message as Message)));

function orErrorResponse(answer: () => object): object {
  try {
    return answer();
  } catch (error) {
    if (error instanceof MontaguError) return errorResponse(error);
    throw error;
  }
}

/** Nothing, if the method is not one of ANSWERS or a batch of one, or the request names what is stored. */
async function answerFromVocabulary(method: DescMethod, request: Request): Promise<object | undefined> {
  const single = singleOf(method) ?? method;
  const load = ANSWERS.get(single);
  const { requests } = request;
  if (!load || (requests ?? [request]).some(({ collection, recipeId }) => collection || recipeId)) return undefined;
  const [answer, check] = [await load(), checkOf(single.input)];
  const answerTo = (each: Request): object => {
    check(each);
    return answer(each as never, (reader ??= new LineReader(builtInVocabulary())));
  };
  return requests ? { responses: requests.map((each) => orErrorResponse(() => answerTo(each))) } : answerTo(request);
}

async function answerWithoutDatabase(
  method: DescMethod,
  given: object,
  dataFolder: string,
): Promise<object | undefined> {
  const request = asReceived(method.input, given);
  const answer = await (method === GenerationService.method.generate
    ? (await import('./cached-generation.js')).generateFromCache(request as GenerateRequest, dataFolder)
    : answerFromVocabulary(method, request));
  return answer && asReceived(method.output, answer);
}

/** Answers unary calls in this process where it can, and so spares starting a database. For the rest it connects after all. */
export function directConnection(connect: () => Promise<Connection>, dataFolder: string): Connection {
  let connection: Promise<Connection> | undefined;
  const call = async (method: DescMethod, request: object): Promise<object> =>
    (await answerWithoutDatabase(method, request, dataFolder)) ??
    callerOf((await (connection ??= connect())).clients, method)(request);
  return {
    clients: { of: (service) => clientOf(service, (method) => (request) => call(method, request)) },
    server: 'own',
    close: async () => (await connection?.catch(() => undefined))?.close(),
  };
}
