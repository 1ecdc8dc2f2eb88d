import { readFile } from 'node:fs/promises';
import { loadDesign } from 'spacechem-waldo/node';
import { checkClaims, describeEdit, diffDesigns, profile, scoreMetric } from 'spacechem-waldo/sim';

const load = async (name) => loadDesign(await readFile(`solutions/examples/pinch-of-salt/${name}.txt`, 'utf8')).value;
const [slow, fast] = [await load('266-1-23'), await load('79-1-20')];
console.log(checkClaims(fast).ok, scoreMetric(fast, 'cycles + 10 * waldopath').value);
console.log(profile(slow).bottleneck.sentence);
console.log(diffDesigns(slow, fast).map(describeEdit));
