import React from 'react';

// React's development build records a stack trace for each of the first 10,000 elements that it makes in
// a second, and feeds a profiler. On a table of 1,500 elements that is most of the time that a test takes.
Object.defineProperty(
  React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set() {} },
);
console.timeStamp = undefined;
