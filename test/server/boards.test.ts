import { describe } from 'node:test';
import { testBoards } from '../support/boards.js';
import { holdClock } from '../support/rounds.js';
import { freshDatabase } from '../support/server.js';

describe('a board on SQLite', () => testBoards(holdClock(), freshDatabase, 1));
