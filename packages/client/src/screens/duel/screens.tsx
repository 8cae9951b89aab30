import '../../styles/duel.css';

export { DuelReview, DuelRound } from './in-class.tsx';
export { DuelRoom } from './room.tsx';
