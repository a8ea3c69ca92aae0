/** React 19 sets an element's properties by name, and listens with `on` and the event's exact name. */
import '@fliperama/dive-element';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [moves, setMoves] = useState(0);
  return (
    <>
      <h1>Moves: {moves}</h1>
      <fliperama-dive players={['Ana', 'Bia']} onfliperama-change={() => setMoves((n) => n + 1)} />
    </>
  );
}

createRoot(document.getElementById('app')).render(<App />);
