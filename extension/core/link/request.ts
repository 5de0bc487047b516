import * as z from 'zod';
import { Refusal } from '../refusal.js';
import { neutralise } from '../text/frame.js';
import { jsonIn } from './input.js';
import { LARGEST_REQUEST, tooLarge } from './wire.js';

const PATIENCE_MS = 60_000;
/** Well above the largest link that a server keeps. */
const LARGEST_ANSWER = 32 * 2 ** 20;
const refusalSchema = z.object({
  status: z.literal('refused'),
  reason: z.string().regex(/^[a-z_]{1,40}$/),
  message: z.string(),
  retryAfter: z.number().optional(),
});

interface Call<Answer> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  answer: z.ZodType<Answer>;
  token?: string;
  body?: object;
}

async function boundedText({ body }: Response): Promise<string> {
  let bytes = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > LARGEST_ANSWER) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(meter)).text();
}

/** One call to a link server. The server's answer is untrusted, and a redirect to another host is not followed. */
export async function request<Answer>(server: string, call: Call<Answer>): Promise<Answer> {
  const { method, path, answer, token } = call;
  const body = call.body && JSON.stringify(call.body);
  // A server hangs up on a body that is too large, and its refusal can be lost on the way.
  if (body && body.length > LARGEST_REQUEST) throw tooLarge();
  let response: Response;
  let json: unknown;
  try {
    response = await fetch(`${server}/api/h${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    json = jsonIn(await boundedText(response));
  } catch {
    throw new Refusal('server_unreachable', `${server} did not answer. Check the address and that it is running.`);
  }
  const parsed = answer.safeParse(json);
  if (response.ok && parsed.success) return parsed.data;
  const refusal = refusalSchema.safeParse(json).data;
  if (refusal) {
    const { reason, message, retryAfter } = refusal;
    throw new Refusal(reason, neutralise(message).slice(0, 300), retryAfter ? { retryAfter } : {});
  }
  throw new Refusal('bad_server', `${server} did not answer as a link server (HTTP ${response.status}). Check it.`);
}
