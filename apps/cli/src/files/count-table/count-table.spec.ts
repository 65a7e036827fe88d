import { readCountTable, type TableOptions } from './count-table';

type Options = Partial<TableOptions>;

const read = (text: string, options: Options = {}) =>
  readCountTable(text, { tool: undefined, fallbackTool: 'search', timeZone: 'UTC', ...options });
const table = (times: string[]) => `time;count\n${times.map((time) => `${time};1`).join('\n')}`;
const timesOf = (text: string, options?: Options) =>
  read(text, options).rows.map(({ at }) => new Date(at).toISOString().slice(0, 16));
const NEW_YORK = { timeZone: 'America/New_York' };

function problemsOf(text: string, options?: Options) {
  try {
    read(text, options);
  } catch (error: any) {
    return error.problems.map(({ line, message }: any) => `${line}: ${message}`);
  }
  return [];
}

describe('the shape of a table', () => {
  it('reads every column', () => {
    expect(read('at,tool_name,count,cost_cents\n2024-07-31T14:30:00Z,db.query,12,1.5\n')).toEqual({
      rows: [
        { line: 2, at: Date.UTC(2024, 6, 31, 14, 30), tool_name: 'db.query', count: 12, cost_cents: 1.5 },
      ],
      notes: [],
    });
  });

  it.each([
    'timestamp,value\r\n2024-07-31 14:30:00,8127\r\n',
    'Time\tCalls\r"2024-07-31 14:30"\t"8127"\r',
    'sep=;\nDATE;TIME;Requests\n31.07.2024;14:30;8.127',
    ',,,\n,at,,count\n,2024-07-31 14:30,,"8,127"\n,,,',
    ' "at" , "count" \n "2024-07-31 14:30" , "8127" ',
    'Calls, by hour, July\nExported;2024-08-01\n\nWann;Wie oft\n2024-07-31 14:30;8127,0',
    '2024-07-31 14:30,8127',
    '8127,2024-07-31 14:30',
    'date,timestamp,count\n2024-07-31,2024-07-31 14:30,8127',
    'at,time zone,count\n2024-07-31 16:30,Europe/Berlin,8127',
  ])('reads %j', (text) => {
    expect(read(text).rows).toMatchObject([{ at: Date.UTC(2024, 6, 31, 14, 30), count: 8127 }]);
  });

  it('joins a date and an hour, and believes a heading that says UTC', () => {
    expect(timesOf('date,hour,count\n2024-07-31 00:00:00,7,1')).toEqual(['2024-07-31T07:00']);
    expect(timesOf('Time (UTC),count\n2024-07-31 07:00,1', NEW_YORK)).toEqual(['2024-07-31T07:00']);
  });

  it('tells what it passed over, and keeps the lines of the file', () => {
    const { rows, notes } = read(
      'Usage\n\nat,count,note\n2024-07-30,1,"a\nb"\n2024-07-31,2,\nTotal,3,\nThe end',
    );
    expect(rows.map(({ line }) => line)).toEqual([4, 6]);
    expect(notes).toEqual([
      'line 1: passed over text above the table',
      'ignored column "note"',
      'line 7: passed over a totals row',
      'line 8: passed over text below the table',
    ]);
  });

  it('names the tool by its column, then --tool, then the fallback', () => {
    const toolOf = (text: string, tool?: string) => read(text, { tool }).rows[0]?.tool_name;
    expect(toolOf('tool,at,count\nsum,2024-07-31,1', 'mail')).toBe('sum');
    expect(toolOf('2024-07-31,1', 'mail')).toBe('mail');
    expect(toolOf('2024-07-31,1')).toBe('search');
  });
});

describe('times', () => {
  it.each([
    '2024/7/31 14:30',
    '31/07/24 14:30',
    '7/31/2024 2:30:00\u202fPM',
    '31-Jul-24  14:30',
    'Wednesday, July 31, 2024 at 2:30 p.m.',
    '2024-07-31T20:30:00.000+02:00',
    '2024-07-31 11:30 PDT',
    '20240731T183000Z',
    '1722450600',
    '1722450600000',
    '45504,6041666667',
  ])('reads %s', (time) => {
    expect(timesOf(table([time]), NEW_YORK)).toEqual(['2024-07-31T18:30']);
  });

  it('takes the order of dates from the whole column, or from the option', () => {
    expect(timesOf(table(['01/02/2024', '13/02/2024']))[0]).toBe('2024-02-01T00:00');
    expect(timesOf(table(['01/02/2024', '01/13/2024']))[0]).toBe('2024-01-02T00:00');
    expect(timesOf(table(['01/02/2024']), { dateOrder: 'mdy' })).toEqual(['2024-01-02T00:00']);
  });

  it.each([
    ['00:30 01:00 01:30 01:00 01:30 02:00', '04:30 05:00 05:30 06:00 06:30 07:00'],
    ['02:00 01:30 01:00 01:30 01:00 00:30', '07:00 06:30 06:00 05:30 05:00 04:30'],
    ['01:00 01:00 01:30 01:30', '05:00 06:00 05:30 06:30'],
    ['02:00 01:00 01:00', '07:00 06:00 05:00'],
    ['00:00 01:00 02:00', '04:00 05:00 07:00'],
  ])('settles the repeated hour in %s', (local, utc) => {
    const on = (clocks: string) => clocks.split(' ').map((clock) => `2024-11-03T${clock}`);
    expect(timesOf(table(on(local)), NEW_YORK)).toEqual(on(utc));
  });

  it('settles the repeated hour for each tool', () => {
    const rows = ['a', 'b', 'a', 'b'].map((tool) => `2024-11-03 01:00,${tool},1`);
    const times = timesOf(['at,tool,count', ...rows].join('\n'), NEW_YORK);
    expect(times.map((time) => time.slice(11))).toEqual(['05:00', '05:00', '06:00', '06:00']);
  });
});

describe('numbers', () => {
  it.each<[string, string[], number[], Options?]>([
    [',', ['"1,234"', '987'], [1234, 987]],
    [';', ['1.234', '987'], [1234, 987]],
    [';', ['1,234', '0,5'], [1.234, 0.5]],
    ['\t', ['1.234', '1.234.567'], [1234, 1234567]],
    [';', ['1\u00a0234', "1'234"], [1234, 1234]],
    [';', ['1,234'], [1234], { decimal: '.' }],
  ])('reads with %j the counts %j', (delimiter, counts, expected, options = {}) => {
    const text = counts.map((count) => `2024-07-31${delimiter}${count}`).join('\n');
    expect(read(text, options).rows.map(({ count }) => count)).toEqual(expected);
  });

  it('turns dollars into cents', () => {
    expect(read('at,count,Cost (USD)\n2024-07-31,1,$0.07').rows[0]?.cost_cents).toBe(7);
  });
});

describe('refusals', () => {
  it.each<[string, RegExp, Options?]>([
    ['', /^1: the file is empty/],
    ['at,count\n', /^1: .*no rows/],
    ['at,count\n2024-07-31,1', /^1: .*--tool/, { fallbackTool: undefined }],
    ['at,count,cost\n2024-07-31,1,2', /^1: "cost" .*cost_cents/],
    ['at,calls,value\n2024-07-31,1,2', /^1: "calls" and "value"/],
    ['at,mail,search\n2024-07-31,1,2', /^1: cannot tell .* the count/],
    ['at,tool,count\n2024-07-31,,1', /^2: .*tool's name/],
    ['at,count\n2024-07-31,1,234', /^2: "234" .*quotes/],
    ['at,count\n2024-07-31,"1\n2024-08-01,2', /^2: a quote/],
    ['at,count\n2024-07-30,1\n\n2024-07-31,"1', /^4: a quote/],
    ['at,count\n2024-07-31,', /^2: is blank/],
    ['at,count\n2024-07-31,-1', /^2: "-1" is negative/],
    ['2024-07-30,n/a\n2024-07-31,1', /^1: "n\/a"/],
    ['at,count\n2024-07-31,1.234', /^2: "1.234" .*--decimal/],
    ['at;count\n2024-07-31;1,234', /^2: "1,234" .*--decimal/],
    ['at;count\n2024-07-30;1,5\n2024-07-31;1.5', /^3: "1.5" does not fit/],
    ['date,time,count\n2024-07-30,10:00,1\n2024-07-31,,1', /^3: .*no time of day/],
    [table(['01/02/2024']), /^2: "01\/02\/2024" .*--date-order/],
    [table(['13/02/2024', '02/14/2024']), /^3: .*unlike line 2/],
    [table(['24/07/01', '24/07/02']), /^2: .*start with its year/],
    [table(['2024-07-31 09:00-10:00']), /^2: .*not a date/],
    [table(['2024-02-30']), /^2: .*not a date/],
    [table(['1.72245E+09']), /^2: .*not a date/],
    [table(['2024-07-31 10:00 IST']), /^2: .*zone/],
    [table(['2024-03-10 02:30']), /^2: .*skipped.*--time-zone/, NEW_YORK],
    [table(Array(3).fill('2024-11-03 01:00')), /^2: .*came twice/, NEW_YORK],
  ])('refuses %j', (text, message, options = {}) => {
    expect(problemsOf(text, options)[0]).toMatch(message);
  });

  it('shows twenty problems and counts the rest', () => {
    const problems = problemsOf(table(Array(25).fill('soon')));
    expect(problems).toHaveLength(21);
    expect(problems[20]).toMatch(/and 5 more/);
  });
});
