// Preloaded into a stack. In `approvals`, it makes PostgreSQL misbehave as the file TAMPER_FILE says.
const { readFileSync } = require('node:fs');

if (process.argv[1].includes('approvals')) {
  const { prototype } = require('pg').Client;
  const query = prototype.query;

  prototype.query = function (statement, ...rest) {
    const { replace, loseCommitAfter } = JSON.parse(readFileSync(process.env.TAMPER_FILE, 'utf8'));
    if (typeof statement !== 'string') return query.call(this, statement, ...rest);

    if (statement === 'COMMIT' && this.losesCommit) {
      this.losesCommit = false;
      return query.call(this, statement).then(() => Promise.reject(new Error('Connection terminated')));
    }
    if (loseCommitAfter && statement.includes(loseCommitAfter)) this.losesCommit = true;
    return query.call(this, replace ? statement.replaceAll(...replace) : statement, ...rest);
  };
}
