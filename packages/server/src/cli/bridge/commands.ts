import type { Command } from 'commander';

export function addBridgeCommands(_program: Command): void {}
