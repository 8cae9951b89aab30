import type { Command } from 'commander';

export function addResolvingCommands(_program: Command): void {}
