/** A link that hands one play to the BG Stats app, in the form of its page "Push plays to BG Stats from other apps or websites". */

export interface Play {
  /** The same each time that this play is logged, so that BG Stats knows a repeat. */
  id: string;
  /** ISO 8601. */
  endedAt: string;
  /** The level or the chapter. */
  board?: string;
  you: number;
  andrew: number;
  result: 'won' | 'lost' | 'shared';
}

const GAME = {
  name: 'Carnegie',
  sourceGameId: 'carnegie',
  bggId: 310873,
  highestWins: true,
  noPoints: false,
};

export function bgStatsLink({ id, endedAt, board, you, andrew, result }: Play): string {
  const standing = (winner: boolean) => ({ rank: winner ? 1 : 2, winner });
  const data = {
    sourceName: 'Carnegie Solo',
    sourcePlayId: id,
    playDate: new Date(endedAt).toISOString().slice(0, 19).replace('T', ' '),
    board,
    game: GAME,
    players: [
      { name: 'Me', sourcePlayerId: 'you', startPlayer: true, score: you, ...standing(result !== 'lost') },
      {
        name: 'Andrew',
        sourcePlayerId: 'andrew',
        startPlayer: false,
        score: andrew,
        ...standing(result !== 'won'),
      },
    ],
  };
  // Not URLSearchParams, which writes a space as "+".
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(data))}`;
}
