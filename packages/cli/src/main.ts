#!/usr/bin/env node
import yargs from 'yargs';

await yargs(process.argv.slice(2)).scriptName('waldo').demandCommand().strict().parseAsync();
