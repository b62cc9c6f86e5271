#!/usr/bin/env node
import { serveFromCommandLine } from './command.mjs';

await serveFromCommandLine();
