import { expect, it } from 'vitest';
import { daysLater, instantOf, wallTime } from './time-zone.ts';

it.for([
  ['2027-01-15T23:59', 'Europe/Madrid', '2027-01-15T22:59Z'],
  ['2027-07-15T23:59', 'Europe/Madrid', '2027-07-15T21:59Z'],
  ['2027-07-15T00:00', 'Asia/Kathmandu', '2027-07-14T18:15Z'],
  ['2027-11-07T01:30', 'America/New_York', '2027-11-07T06:30Z'],
])('%s in %s is %s', ([wall, zone, utc]) => {
  expect(instantOf(wall, zone)).toBe(Date.parse(utc));
  expect(wallTime(Date.parse(utc), zone)).toBe(wall);
});

it('takes the later reading of a time that the clocks skip', () => {
  expect(wallTime(instantOf('2027-03-28T02:30', 'Europe/Madrid'), 'Europe/Madrid')).toBe('2027-03-28T03:30');
});

it('keeps the time of day across a change of the clocks', () => {
  expect(daysLater(Date.parse('2027-03-25T23:59+01:00'), 7, 'Europe/Madrid')).toBe(
    Date.parse('2027-04-01T23:59+02:00'),
  );
});
