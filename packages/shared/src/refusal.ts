/** What a sentence of the message catalog is filled in with. */
export type Values = Record<string, string | number>;

/** Programs act on a refusal's code. Its reason names the sentence that people are shown. */
// biome-ignore format: one reason a line would run to several screens
const REASONS = {
  'malformed': [
    'bad-field', 'no-puzzles', 'no-such-tier', 'no-such-language', 'no-such-route', 'unreadable-request', 'no-such-ghost',
    'no-such-answer', 'empty-round', 'no-such-puzzle', 'no-such-pack', 'no-agent', 'no-such-message',
    'no-such-round', 'no-such-seat', 'deadline-in-past', 'no-such-choice', 'not-clean-file',
    'puzzle-not-in-pack', 'not-editable',
    'no-such-student', 'no-such-assignment', 'no-such-group', 'roster-unclear', 'same-student', 'homework-too-long',
    'nothing-counts', 'duel-as-homework', 'extension-too-short', 'no-such-duel',
  ],
  'too-large': ['field-too-large', 'request-too-large', 'pack-too-large', 'pack-file-too-large', 'checks-too-slow'],
  'out-of-turn': [
    'no-race', 'race-running', 'earlier-race', 'no-round', 'no-such-task', 'round-not-started',
    'deadline-passed', 'round-running', 'race-over', 'paused', 'time-up', 'ruling-too-soon',
    'not-racing', 'step-not-reached', 'wrong-stage', 'puzzle-changed', 'pack-changed',
    'duel-running', 'duel-over', 'not-in-duel', 'wrong-phase',
  ],
  'repeated': [
    'daily-tried', 'round-started', 'already-passed', 'nothing-to-enter', 'step-answered',
    'already-ended', 'already-open',
  ],
  'too-early': ['replay-too-soon', 'no-review', 'reveal-too-soon', 'not-started', 'fix-too-soon', 'not-open-yet'],
  'not-host': ['not-host'],
  'not-ready': ['not-ready'],
  'not-allowed': [
    'fixed-nickname', 'no-settings', 'not-watchable', 'spectator', 'offensive-nickname',
    'one-race-only', 'seat-taken-over', 'terminal-round', 'projector', 'locked', 'no-homework-left',
    'no-closed-homework', 'untimed', 'not-in-round', 'too-many-hand-ins', 'hints-off', 'no-more-hints',
    'ask-off', 'already-asked', 'foreign-page', 'class-only-pack', 'seat-in-use', 'too-many-aborts',
    'owner-only', 'course-full', 'course-class', 'not-your-group', 'no-attempts-left', 'assignment-begun',
    'set-by-course', 'roster-changed', 'no-tasks',
  ],
  'no-such-room': ['no-such-class', 'class-deleted', 'no-such-replay', 'no-such-room'],
  'room-full': [
    'not-invited', 'too-many-racers', 'race-begun', 'room-full', 'too-many-watchers', 'class-full',
  ],
  'seat-gone': ['removed', 'unknown-seat', 'seat-revoked'],
  'wrong-secret': [
    'wrong-class-key', 'wrong-recovery-code', 'wrong-personal-code', 'wrong-host-key',
    'wrong-seat-code', 'wrong-seat-key', 'wrong-course-key', 'wrong-student-code',
  ],
  'not-stored': ['database-away', 'not-saved', 'moves-not-saved'],
  'busy': [
    'busy-network', 'busy-seat', 'too-many-misses', 'busy-judging', 'busy-queue', 'too-many-messages',
    'process-silent', 'redis-away', 'server-full', 'server-restarting', 'room-restarting',
    'checks-running',
  ],
  'launch-refused': [
    'lti-unknown-platform', 'lti-unknown-deployment', 'lti-declined', 'lti-foreign-address', 'lti-no-keys',
    'lti-wrong-signature', 'lti-wrong-audience', 'lti-expired', 'lti-used', 'lti-bad-claim', 'lti-no-role',
    'lti-teachers-only', 'lti-not-linked', 'lti-dropped', 'lti-launch-over',
  ],
  'server-error': ['server-error'],
  'unreadable': ['unreadable-log'],
} as const;

export type RefusalCode = keyof typeof REASONS;
export type Reason = (typeof REASONS)[RefusalCode][number];

const CODES = Object.fromEntries(
  Object.entries(REASONS).flatMap(([code, reasons]) => reasons.map((reason) => [reason, code])),
) as Record<Reason, RefusalCode>;

/** Why a message or request had no effect. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly reason: Reason;
  readonly values: Values;

  constructor(reason: Reason, values: Values = {}) {
    super(reason);
    this.code = CODES[reason];
    this.reason = reason;
    this.values = values;
  }
}

/** A refusal as it is sent, with its sentence in English. */
export type SentRefusal = Pick<Refusal, 'code' | 'reason' | 'values' | 'message'>;
