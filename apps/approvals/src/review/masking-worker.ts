import { parentPort, workerData } from 'node:worker_threads';
import { maskJson } from './mask-json';

parentPort?.postMessage(maskJson(workerData as string));
