import 'mini-games-panel/games/snake';
import type {} from 'mini-games-panel/react';

export const BareTag = () => <mg-snake difficulty="hard" storage-key="lobby" no-storage />;
