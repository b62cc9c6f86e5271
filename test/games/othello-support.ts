import { readPosition } from '../../src/games/othello/analysis.js';
import * as source from '../../src/games/othello/bitboard.js';

export const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`;

/** Aart Bik's counts of the lines of play from the start, for depths from 1. */
export const PERFT_COUNTS = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];

/** A pass is one ply, and a finished game is one leaf. */
export function perft(depth: number, bitboard = source, boards = readPosition(START), at = 0): number {
  const { findMoves, listMoves, pass, play, PLY } = bitboard;
  if (depth === 1) return findMoves(boards, at) || 1;
  const moves = listMoves(boards, at);
  if (!moves.length) {
    pass(boards, at);
    return findMoves(boards, at + PLY) ? perft(depth - 1, bitboard, boards, at + PLY) : 1;
  }
  return moves.reduce(
    (leaves, square) =>
      play(boards, at, square) ? leaves + perft(depth - 1, bitboard, boards, at + PLY) : NaN,
    0,
  );
}

/** Reads lines of a position followed by `; move:score` pairs, best first. */
export const readEndgames = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => {
      const [position] = line.split(';');
      const answers = [...line.matchAll(/(\w\d):([+-]\d+)/g)].map(([, move, score]) => ({
        move: move.toLowerCase(),
        score: +score,
      }));
      const { score } = answers[0];
      const bestMoves = answers.filter((answer) => answer.score === score).map(({ move }) => move);
      return { position, empties: position.split('-').length - 1, score, bestMoves };
    });
