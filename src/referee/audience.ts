import type { Visibility } from "../compat";

/** Who may see a message. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

export function audienceFor(visibility: Visibility): Audience {
  const gms = game.users.contents.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = visibility === "public" ? [] : visibility === "self" ? [game.user.id] : gms;
  return { whisper, blind: visibility === "blind" };
}

export const audienceOf = ({ whisper, blind }: ChatMessage.Implementation): Audience => ({
  whisper: [...whisper] as string[],
  blind,
});

/** Whether this user may learn a message's outcome. Core's own test lets the author of a blind message with no rolls see it. */
export function maySee(message: ChatMessage.Implementation): boolean {
  const { whisper, blind } = audienceOf(message);
  return !whisper.length || whisper.includes(game.user.id) || (!blind && message.isAuthor);
}
