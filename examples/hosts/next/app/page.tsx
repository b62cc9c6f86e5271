'use client';

import type { PanelElement } from 'mini-games-panel';
import { Panel } from 'mini-games-panel/react';
import { useRef, useState, type FormEvent } from 'react';

export default function Chat() {
  const panel = useRef<PanelElement>(null);
  const output = useRef<HTMLOutputElement>(null);
  const [answer, setAnswer] = useState('');

  async function ask(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const body = new FormData(event.currentTarget);
    const reply = fetch('/answer', { method: 'POST', body }).then((response) => response.text());
    panel.current?.during(reply, { done: 'Your answer is ready', action: 'Read the answer' });
    setAnswer(await reply.catch(() => 'No answer came.'));
  }

  return (
    <>
      <form onSubmit={ask}>
        <input name="question" aria-label="Question" />
      </form>
      <output ref={output} tabIndex={-1}>
        {answer}
      </output>
      <Panel ref={panel} dock onAction={() => output.current?.focus()} />
    </>
  );
}
