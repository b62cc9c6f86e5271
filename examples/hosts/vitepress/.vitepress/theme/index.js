import 'mini-games-panel/games/2048';
import './style.css';

export { default } from 'vitepress/theme';
