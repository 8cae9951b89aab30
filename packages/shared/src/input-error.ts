/** Bad usage or input. The message is complete, and is shown without a stack. */
export class InputError extends Error {}
