import { expect, it } from 'vitest';
import { markedParts } from './marked-parts.ts';

it('gives each line its part of a conflict, and takes a row of signs outside one for text', () => {
  const lines = ['=======', '<<<<<<< HEAD', 'a', '||||||| base', 'b', '=======', 'c', '>>>>>>> topic', 'd'];
  expect(markedParts(lines)).toEqual([
    '',
    'marker local',
    'local',
    'marker base',
    'base',
    'marker remote',
    'remote',
    'marker remote',
    '',
  ]);
});
