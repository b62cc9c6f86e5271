const INSTRUCTIONS = `You play one seat in no-limit Texas hold'em. You get the hand as JSON, and a style with sliders
from 0 to 100. Answer with one JSON object and nothing else: {"type":"fold"}, {"type":"check"} (if legal.call is 0),
{"type":"call"} (if it is not), or {"type":"raise","to":N}, where N is your total bet on this street, from
legal.raise.min to legal.raise.max.`;

/** Models like to wrap their JSON in a code fence or a sentence. Whether it is legal is the library's question. */
function readAction(content, legal) {
  const json = content?.match(/\{[^{}]*\}/g)?.at(-1);
  if (!json) throw new Error('the model gave no JSON object');
  const answer = JSON.parse(json);
  const type = String(answer.type).trim().toLowerCase();
  if (type === 'raise' || type === 'bet') return { type: 'raise', to: Number(answer.to) };
  return { type: type === 'call' && legal?.call === 0 ? 'check' : type };
}

/** Asks a chat-completions endpoint for one action. */
export async function askModel({ url, name, key }, question, signal) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({
      model: name,
      messages: [
        { role: 'system', content: INSTRUCTIONS },
        { role: 'user', content: JSON.stringify(question) },
      ],
    }),
    signal,
  });
  if (!response.ok) throw new Error(`the model's endpoint answered ${response.status}`);
  const { choices } = await response.json();
  return readAction(choices?.[0]?.message?.content, question?.hand?.legal);
}
