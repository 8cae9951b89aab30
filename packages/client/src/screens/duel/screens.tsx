import '../../styles/duel.css';

export { DuelRoom } from './room.tsx';
