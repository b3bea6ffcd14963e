import { type DestinationStream, type Logger, pino } from 'pino';

/** A service's log, as JSON Lines. */
export function createLog(level: string, destination: DestinationStream): Logger {
  return pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    destination,
  );
}
