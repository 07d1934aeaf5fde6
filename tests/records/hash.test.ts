import { expect, test } from 'vitest';
import { fingerprint } from '../../src/records/identity';
import { isIntact, withChecksum } from '../../src/store/checksum';

test('fingerprints keep the values that stored ids were made with', () => {
  expect([fingerprint(''), fingerprint({ b: [1, 'é'], a: null })]).toEqual(['7j5e33etiba3', 'q0haqf1dnsgh']);
});

test('checksums keep the values that saves were written with, and show a change', () => {
  const saved = { stored: 1, name: 'Zoë', seal: 1240420201 };
  expect(withChecksum({ name: 'Zoë' })).toEqual(saved);
  expect([isIntact(saved), isIntact({ ...saved, name: 'Zoe' })]).toEqual([true, false]);
});
