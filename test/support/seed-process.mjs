// Loaded before each test file, for the rounds and the servers in its own process.
import nodeCrypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { dealFrom, testSeed } from './deals.mjs';

const SECRET_BYTES = 32;

dealFrom(testSeed());

const { randomBytes } = nodeCrypto;
nodeCrypto.randomBytes = (size, ...rest) =>
  size === SECRET_BYTES && !rest.length
    ? crypto.getRandomValues(Buffer.alloc(size))
    : randomBytes(size, ...rest);
syncBuiltinESMExports();
