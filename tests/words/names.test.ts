import { expect, test } from 'vitest';
import { editionOf, LATEST_EDITION } from '../../src/engine';
import { departmentName, LOBBY_NAME } from '../../src/words';

test("the Departments' English names are the edition's, which files may give in place of ids", () => {
  const { company, departments } = editionOf({ edition: LATEST_EDITION });
  const rooms = [...company, ...departments];
  expect(rooms.map(({ id }) => (id === 'lobby' ? LOBBY_NAME : departmentName(id)))).toEqual(
    rooms.map(({ name }) => name),
  );
});
