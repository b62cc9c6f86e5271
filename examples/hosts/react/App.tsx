import { StrictMode, useState } from 'react';
import { BareTag } from './BareTag';
import { Break } from './Break';

export function App() {
  const [isShown, setShown] = useState(true);
  return (
    <StrictMode>
      <label>
        <input type="checkbox" checked={isShown} onChange={() => setShown(!isShown)} /> Take a break
      </label>
      {isShown && <Break />}
      <BareTag />
      <footer>The rest of the page</footer>
    </StrictMode>
  );
}
