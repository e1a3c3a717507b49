// Loads p.cpuprofile with DevTools' model of a profile, and says what that made of it.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { CPUProfileDataModel } from '@paulirish/trace_engine/models/cpu_profile/CPUProfileDataModel.js';

const model = new CPUProfileDataModel(JSON.parse(readFileSync('p.cpuprofile', 'utf8')));
const [busiest] = model.nodes().sort((a, b) => b.self - a.self);
console.log(`busiest: ${busiest.functionName}, called by ${busiest.parent.functionName}, in ${basename(busiest.url)}`);
console.log('its line:', busiest.positionTicks.sort((a, b) => b.ticks - a.ticks)[0].line);
console.log('its time is all in its callers:', busiest.self > 0 && busiest.parent.total >= busiest.self);
