import 'mini-games-panel/games/snake';
