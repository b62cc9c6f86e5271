import { setTimeout } from 'node:timers/promises';

/** Stands in for a slow model. */
export async function POST(request: Request) {
  const question = (await request.formData()).get('question');
  await setTimeout(5000);
  return new Response(`You asked: ${question}`);
}
