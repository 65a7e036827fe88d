import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const read = (name: string) => parse(readFileSync(`deploy/helm/toolwarden/files/${name}`, 'utf8'));

export const dashboard = read('dashboard.json');
export const rules: any[] = read('alerts.yaml').groups.flatMap((group) => group.rules);

/** Each query of the rules and the dashboard, and the text that shows its labels. */
export const queries: { name: string; expr: string; text: string }[] = [
  ...rules.map(({ alert, record, expr, annotations }) => ({
    name: alert ?? record,
    expr,
    text: annotations?.summary ?? '',
  })),
  ...dashboard.panels.flatMap(({ title, targets }) =>
    targets.map(({ expr, legendFormat = '' }) => ({ name: title, expr, text: legendFormat })),
  ),
];
