import { useStored } from '../controls/use-stored.js';

/** Strangers on one server must not share their ratings, so each browser starts as a guest of its own. */
function guest(): string {
  const name =
    localStorage.getItem('montagu.guest') ?? `guest-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  localStorage.setItem('montagu.guest', name);
  return name;
}

export const GUEST = guest();

/** Whose ratings and tags these are. */
export function useUser(): [string, (user: string) => void] {
  const [user, setUser] = useStored<string>('user');
  return [user || GUEST, setUser];
}
