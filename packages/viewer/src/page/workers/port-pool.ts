// A pool whose workers are at the far ends of message ports. The page owns them, and ends them all at once.
import type { Pool } from '@waldo/search/browser';
import { type Answer, answerOf } from './messages.js';

export function portPool<Job, Reply>(ports: readonly MessagePort[]): Pool<Job, Reply> {
  const idle = [...ports];
  const waiting: ((port: MessagePort) => void)[] = [];
  return {
    size: ports.length,
    trusted: true,
    async run(job): Promise<Reply> {
      const port = idle.pop() ?? (await new Promise<MessagePort>((resolve) => waiting.push(resolve)));
      const answer = await new Promise<Answer<Reply>>((resolve) => {
        port.onmessage = ({ data }) => resolve(data);
        port.postMessage(job);
      });
      const next = waiting.shift();
      if (next) next(port);
      else idle.push(port);
      if ('error' in answer) throw new Error(answer.error);
      return answer.value;
    },
    async close(): Promise<void> {
      for (const port of ports) port.close();
    },
  };
}

export function serveJobs(port: MessagePort, run: (job: never) => unknown): void {
  port.onmessage = async ({ data }) => port.postMessage(await answerOf(() => run(data as never)));
}
