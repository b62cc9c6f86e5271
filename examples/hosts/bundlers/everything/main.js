import 'mini-games-panel';
