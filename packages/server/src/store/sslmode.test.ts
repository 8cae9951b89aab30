import pg from 'pg';
import { expect, it } from 'vitest';
import { asPsqlReads } from './postgres.ts';

it.each([
  ['', false],
  ['?sslmode=require', { rejectUnauthorized: false }],
  ['?sslmode=verify-full', {}],
])('pg reads %j as psql does', (query, ssl) => {
  expect(
    new pg.Client({ connectionString: asPsqlReads(`postgres://me@db.example/game${query}`) }).ssl,
  ).toEqual(ssl);
});
