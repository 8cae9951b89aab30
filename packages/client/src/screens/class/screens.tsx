import type { JSX } from 'preact';
import { Room } from '../room/room.tsx';
import { ClassDoor } from './door.tsx';

export { ConnectionTest } from './connection-test.tsx';

/** A class by its code or its link: first the door, and then the room. */
export function ClassScreen(props: { code: string; invite?: string; round?: number }): JSX.Element {
  const { code, invite, round } = props;
  const inside = (key: string) => <Room code={code} seatKey={key} inClass={{ invite }} round={round} />;
  return <ClassDoor code={code} invite={invite} inside={inside} />;
}
