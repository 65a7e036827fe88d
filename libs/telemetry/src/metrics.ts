import { type Attributes, type Meter, type MetricOptions, metrics } from '@opentelemetry/api';
import { PrometheusSerializer } from '@opentelemetry/exporter-prometheus';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';

class ScrapeReader extends MetricReader {
  protected onForceFlush = () => Promise.resolve();
  protected onShutdown = () => Promise.resolve();
}

const scrapeReader = new ScrapeReader();
const scrapeMeter = new MeterProvider({ readers: [scrapeReader] }).getMeter('toolwarden');

// Two meters, because giving the SDK a reader of ours would switch off its OTEL_* settings.
// The global one does nothing unless an exporter is set, and is only known once telemetry started.
const meters = (): Meter[] => [scrapeMeter, metrics.getMeter('toolwarden')];

export interface Instrument {
  record(value: number, attributes?: Attributes): void;
}

interface Series {
  attributes: Attributes;
  total: number;
}

/** A tree, with a level for each attribute's name and one for its value. */
class Tally {
  private readonly branches = new Map<unknown, Tally>();
  series: Series | undefined;

  branch(step: unknown): Tally {
    let branch = this.branches.get(step);
    if (!branch) this.branches.set(step, (branch = new Tally()));
    return branch;
  }
}

/** Adds up by itself and tells the meters at each collection, since they serialize the attributes at every count. */
export function counter(name: string, description: string): Instrument {
  const root = new Tally();
  const all = new Map<string, Series>();
  for (const meter of meters()) {
    meter.createObservableCounter(name, { description }).addCallback((result) => {
      for (const { total, attributes } of all.values()) result.observe(total, attributes);
    });
  }
  const seriesOf = (attributes: Attributes) => {
    const inAnyOrder = JSON.stringify(attributes, Object.keys(attributes).sort());
    const series = all.get(inAnyOrder) ?? { attributes, total: 0 };
    all.set(inAnyOrder, series);
    return series;
  };
  return {
    record(value, attributes = {}) {
      let tally = root;
      for (const label in attributes) tally = tally.branch(label).branch(attributes[label]);
      (tally.series ??= seriesOf(attributes)).total += value;
    },
  };
}

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 30];

export function secondsHistogram(name: string, description: string): Instrument {
  const options: MetricOptions = { description, unit: 's', advice: { explicitBucketBoundaries: SECONDS } };
  const histograms = meters().map((meter) => meter.createHistogram(name, options));
  return { record: (value, attributes) => histograms.forEach((each) => each.record(value, attributes)) };
}

/** `read` is asked at each collection, and gives undefined when it cannot know. */
export function gauge(name: string, description: string, read: () => Promise<number | undefined>): void {
  for (const meter of meters()) {
    meter.createObservableGauge(name, { description }).addCallback(async (result) => {
      const value = await read();
      if (value !== undefined) result.observe(value);
    });
  }
}

export async function prometheusText(): Promise<string> {
  const { resourceMetrics } = await scrapeReader.collect();
  const [withoutTargetInfo, withoutScopeInfo] = [true, true];
  return new PrometheusSerializer('', false, undefined, withoutTargetInfo, withoutScopeInfo).serialize(
    resourceMetrics,
  );
}
